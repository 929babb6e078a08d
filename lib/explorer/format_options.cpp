// Prints the entries of the page's menu of formats. The build runs it.
#include "core/format.hpp"

#include <iostream>

int main() {
  for (const lifesax::core::FormatRow& format : lifesax::core::format_table().rows) {
    // Life 1.06 shares its ending with Life 1.05, which the command takes it for.
    const std::string_view ending = format.extensions.empty() ? ".lif" : format.extensions.front();
    std::cout << "<option value=\"" << format.name << "\" data-saved-as=\""
              << (format.is_writable() ? ending : "") << "\">" << format.title << "</option>";
  }
  return 0;
}
