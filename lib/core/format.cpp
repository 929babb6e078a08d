#include "core/format.hpp"

#include <algorithm>
#include <stdexcept>

namespace lifesax::core {

const FormatRow& FormatTable::row(Format format) const {
  const auto index = static_cast<std::size_t>(format);
  if (index >= rows.size()) throw std::invalid_argument{"there is no such format"};
  return rows[index];
}

bool FormatTable::any(LineTest Recognition::*test, std::string_view line) const {
  return std::any_of(rows.begin(), rows.end(), [&](const FormatRow& one) {
    return one.recognition.*test != nullptr && (one.recognition.*test)(line);
  });
}

}  // namespace lifesax::core
