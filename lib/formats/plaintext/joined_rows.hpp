// Tells rows that have run together, as they do when a page or an editor fills a paragraph.
#pragma once

#include <algorithm>
#include <string_view>

namespace lifesax::formats {

// A space is a dead cell too. But where dots are the dead cells, and the rows still have single
// spaces in them, those stand for line ends.
class JoinedRows {
 public:
  void add(std::string_view row) {
    if (rows_ == enough_rows) return;
    ++rows_;
    if (row.find(' ') == std::string_view::npos) return;
    if (row.starts_with(' ') || row.find("   ") != std::string_view::npos)
      draws_with_spaces_ = true;
    if (row.find('.') != std::string_view::npos)
      spaces_ += static_cast<std::size_t>(std::count(row.begin(), row.end(), ' '));
  }

  [[nodiscard]] bool are_likely() const {
    return rows_ != 0 && spaces_ >= rows_ && !draws_with_spaces_;
  }

 private:
  static constexpr std::size_t enough_rows = 8;

  std::size_t rows_ = 0;
  std::size_t spaces_ = 0;
  bool draws_with_spaces_ = false;
};

}  // namespace lifesax::formats
