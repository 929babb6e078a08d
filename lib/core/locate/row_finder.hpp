// Does what FormatTable::find does for one test, but asks only the few rows that have it.
#pragma once

#include "core/format.hpp"

#include <vector>

namespace lifesax::core {

class RowFinder {
 public:
  RowFinder(const FormatTable& formats, LineTest Recognition::*member) {
    for (const FormatRow& row : formats.rows) {
      const LineTest test = row.recognition.*member;
      if (test != no_line && (tests_.empty() || tests_.back().first != test))
        tests_.emplace_back(test, &row);
    }
  }

  [[nodiscard]] const FormatRow* find(std::string_view line) const {
    for (const auto& [test, row] : tests_) {
      if (test(line)) return row;
    }
    return nullptr;
  }

 private:
  std::vector<std::pair<LineTest, const FormatRow*>> tests_;
};

}  // namespace lifesax::core
