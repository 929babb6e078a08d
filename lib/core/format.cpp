#include "core/format.hpp"

#include <stdexcept>
#include <utility>

namespace lifesax::core {

const FormatRow& FormatTable::row(Format format) const {
  const auto index = static_cast<std::size_t>(format);
  if (index >= rows.size()) throw std::invalid_argument{"there is no such format"};
  return rows[index];
}

const FormatRow* FormatTable::find(LineTest Recognition::*test, std::string_view line) const {
  // The formats of one family share their tests, and stand side by side.
  LineTest last = no_line;
  for (const FormatRow& one : rows) {
    const LineTest its_test = one.recognition.*test;
    if (its_test != no_line && std::exchange(last, its_test) != its_test && its_test(line))
      return &one;
  }
  return nullptr;
}

}  // namespace lifesax::core
