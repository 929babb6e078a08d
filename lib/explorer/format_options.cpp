// Prints the entries of the page's menu of formats. The build runs it.
#include "base/formats.hpp"

#include <iostream>

int main() {
  for (const lifesax::FormatInfo& format : lifesax::all_formats()) {
    // Life 1.06 shares its ending with Life 1.05, which the command takes it for.
    const std::string_view ending = format.extensions.empty() ? ".lif" : format.extensions.front();
    std::cout << "<option value=\"" << format.name << "\" data-saved-as=\""
              << (format.writable ? ending : "") << "\">" << format.title << "</option>";
  }
  return 0;
}
