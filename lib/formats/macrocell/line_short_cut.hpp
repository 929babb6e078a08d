// A short cut for the lines of macrocell as programs write them: five numbers with single spaces,
// and leaves with no fault. Any other line is left to the grammar.
#pragma once

#include "scan/scan.hpp"

#include <bit>
#include <optional>

namespace lifesax::formats {

class LineShortCut {
 public:
  static constexpr unsigned number = 0;

  explicit LineShortCut(const scan::Kernels& kernels) : kernels_{kernels} {}

  // Gives five numbers for each of the next few lines, and none if the first is of another kind.
  std::span<const std::uint64_t> take_numbers(const scan::LineList& lines) {
    kernels_.read_fives(lines, fives_);
    return {fives_.numbers.data(), 5 * fives_.count};
  }

  // Gives bit 8 * y + x for each live cell.
  [[nodiscard]] std::optional<std::uint64_t> take_leaf(std::string_view line) const {
    if (line.size() > 64 || line.back() != '$') return std::nullopt;
    const auto mask_of = [&](char live, char other, std::uint64_t& bits) {
      return kernels_.mask_alphabet(line.data(), line.size(),
                                    {{live, live, live, live, live}, {'.', other}},
                                    &bits) == line.size();
    };
    std::uint64_t live = 0;
    std::uint64_t row_ends = 0;
    if (!mask_of('*', '$', live) || !mask_of('$', '*', row_ends)) return std::nullopt;

    std::uint64_t cells = 0;
    for (unsigned y = 0; row_ends != 0; ++y) {
      const int width = std::countr_zero(row_ends);
      if (y == 8 || width > 8) return std::nullopt;
      cells |= (live & ((1U << width) - 1)) << 8 * y;
      live >>= width + 1;
      row_ends >>= width + 1;
    }
    return cells;
  }

 private:
  const scan::Kernels& kernels_;
  scan::Fives fives_;
};

}  // namespace lifesax::formats
