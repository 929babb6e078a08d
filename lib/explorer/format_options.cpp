// Prints the entries of the page's menu of formats. The build runs it.
#include <lifesax/formats.hpp>

#include <iostream>

int main() {
  for (const lifesax::FormatInfo& format : lifesax::all_formats()) {
    std::cout << "<option value=\"" << format.name << "\">" << format.title << "</option>";
  }
}
