# Puts the style, the bundled script and the menu of formats into the page,
# and the page into a C++ string.

file(READ "${SOURCE}/style.css" style)
file(READ main.js script)
execute_process(COMMAND "${FORMAT_OPTIONS}" OUTPUT_VARIABLE format_options COMMAND_ERROR_IS_FATAL ANY)
configure_file("${SOURCE}/page.html" "${PAGE}" @ONLY)
file(TOUCH "${PAGE}")

file(READ "${PAGE}" page)
file(WRITE page.cpp "#include <string_view>
namespace lifesax::cli {
std::string_view explorer_page() { return R\"lifesax(${page})lifesax\"; }
}
")
