// Where cells may lie without earning a diagnostic.
#pragma once

#include "base/coordinates.hpp"
#include "core/limits.hpp"

#include <lifesax/events.hpp>

namespace lifesax::readers {

inline bool is_far(Point point) {
  constexpr auto limit = static_cast<std::uint64_t>(core::max_near_position);
  return static_cast<std::uint64_t>(point.x) + limit > 2 * limit ||
         static_cast<std::uint64_t>(point.y) + limit > 2 * limit;
}

// The first coordinate of so many cells that are centred on 0, as a bounded grid is.
inline std::int64_t centred(std::uint64_t cells) { return -static_cast<std::int64_t>(cells / 2); }

// How many cells there are from `start` to the far edge of a grid's side: none if it is outside.
inline std::uint64_t room_in_grid(std::uint64_t side, std::int64_t start) {
  if (side == 0) return max_size;
  const Wide before = Wide{start} - centred(side);
  return before < 0 || before >= side ? 0 : side - static_cast<std::uint64_t>(before);
}

// How many of `count` cells, rightwards from (x, y), have no coordinate above `limit`.
inline Wide cells_within(Wide x, Wide y, Wide count, std::int64_t limit) {
  if (x > limit || y > limit) return 0;
  return count < limit - x + 1 ? count : limit - x + 1;
}

// The columns and rows from an origin in which no cell needs a check or earns a diagnostic.
struct SafeArea {
  std::uint64_t width = 0;
  std::uint64_t height = 0;

  // If the origin itself is far, that has been reported, so the area reaches to the end of 64 bits.
  static SafeArea from(Point origin, bool far_reported) {
    const auto limit =
        static_cast<std::uint64_t>(far_reported ? max_position : core::max_near_position);
    return {limit - static_cast<std::uint64_t>(origin.x),
            limit - static_cast<std::uint64_t>(origin.y)};
  }

  void limit_to(SafeArea other) {
    width = std::min(width, other.width);
    height = std::min(height, other.height);
  }
};

}  // namespace lifesax::readers
