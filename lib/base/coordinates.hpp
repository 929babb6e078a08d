// Arithmetic on coordinates and counts that never wraps by accident.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace lifesax {

// These hold any origin plus any distance, and any sum of lengths, that an input can add up to.
__extension__ using Wide = __int128;
__extension__ using Count = unsigned __int128;

inline constexpr std::int64_t min_position = std::numeric_limits<std::int64_t>::min();
inline constexpr std::int64_t max_position = std::numeric_limits<std::int64_t>::max();
// Sizes and populations stop here.
inline constexpr std::uint64_t max_size = std::numeric_limits<std::uint64_t>::max();

inline std::uint64_t saturate(Count count) {
  return static_cast<std::uint64_t>(std::min<Count>(count, max_size));
}

// Gives the number of steps from `low` up to `high`, which always fits 64 bits.
inline std::uint64_t distance(std::int64_t low, std::int64_t high) {
  return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

// Gives the position that many steps after `start`. The caller must know that it fits.
inline std::int64_t moved(std::int64_t start, std::uint64_t steps) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(start) + steps);
}

}  // namespace lifesax
