#include "core/format.hpp"

#include <stdexcept>

namespace lifesax::core {

const FormatRow& FormatTable::row(Format format) const {
  const auto index = static_cast<std::size_t>(format);
  if (index >= rows.size()) throw std::invalid_argument{"there is no such format"};
  return rows[index];
}

const FormatRow* FormatTable::find(LineTest Recognition::*test, std::string_view line) const {
  for (const FormatRow& one : rows) {
    if (one.recognition.*test != no_line && (one.recognition.*test)(line)) return &one;
  }
  return nullptr;
}

}  // namespace lifesax::core
