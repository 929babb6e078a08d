// Arithmetic on a leaf of 8 by 8 cells, whose bit 8 * y + x is set for a live cell.
#pragma once

#include "base/motion.hpp"

#include <array>

namespace lifesax::trees {

// Gives the bit at which a quarter starts, in a square of that level at the low end of a leaf.
inline unsigned first_bit_of_quarter(unsigned index, unsigned level) {
  return (index / 2 * 8 + index % 2) << (level - 1);
}

// Gives the 2 by 2 cells at the low end of these bits, with a byte for each state.
inline std::uint64_t small_leaf_at(std::uint64_t bits) {
  return (bits & 1) | (bits & 2) << 7 | (bits & 0x100) << 8 | (bits & 0x200) << 15;
}

// Exchanges each bit of the mask with the one that many places above it.
inline std::uint64_t with_bits_exchanged(std::uint64_t bits, std::uint64_t mask, unsigned places) {
  const std::uint64_t differences = (bits ^ bits >> places) & mask;
  return bits ^ differences ^ differences << places;
}

// Each of the three steps exchanges blocks of cells that are 1, 2 and then 4 cells wide.
inline std::uint64_t oriented_leaf(std::uint64_t cells, base::Orientation way) {
  constexpr std::array<std::uint64_t, 3> left_halves{0x5555555555555555, 0x3333333333333333,
                                                     0x0F0F0F0F0F0F0F0F};
  constexpr std::array<std::uint64_t, 3> upper_halves{0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF,
                                                      0x00000000FFFFFFFF};
  for (unsigned step = 0; step < 3; ++step) {
    if (way.swaps_axes)
      cells = with_bits_exchanged(cells, upper_halves[step] & ~left_halves[step], 7U << step);
    if (way.negates_x) cells = with_bits_exchanged(cells, left_halves[step], 1U << step);
    if (way.negates_y) cells = with_bits_exchanged(cells, upper_halves[step], 8U << step);
  }
  return cells;
}

// Gives the leaf that starts at x, y in the first of these four, which lie as quarters do.
inline std::uint64_t leaf_cut_from(const std::array<std::uint64_t, 4>& leaves, unsigned x,
                                   unsigned y) {
  const std::uint64_t from_left = std::uint64_t{0x0101010101010101} * (0xFFU >> x);
  const auto rows_of = [&](std::uint64_t left, std::uint64_t right) {
    return (left >> x & from_left) | (right << (8 - x) & ~from_left);
  };
  const std::uint64_t upper = rows_of(leaves[0], leaves[1]);
  return y == 0 ? upper : upper >> 8 * y | rows_of(leaves[2], leaves[3]) << 8 * (8 - y);
}

}  // namespace lifesax::trees
