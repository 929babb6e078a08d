# Puts the style and the bundled script into the page, and the page into a C++ string.

file(READ "${SOURCE}/style.css" style)
file(READ main.js script)
configure_file("${SOURCE}/page.html" "${PAGE}" @ONLY)
file(TOUCH "${PAGE}")

file(READ "${PAGE}" page)
file(WRITE page.cpp "#include <string_view>
namespace lifesax::cli {
std::string_view explorer_page() { return R\"lifesax(${page})lifesax\"; }
}
")
