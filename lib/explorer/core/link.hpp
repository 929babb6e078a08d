// What the page lights when a cell or a byte is pointed at.
#pragma once

#include "index.hpp"

#include <cmath>

namespace lifesax::explorer {

// Cells side by side, and the bytes that spell them.
struct Link {
  std::int64_t x = 0;  // the cell that was asked for, or the first of a run
  std::int64_t y = 0;
  std::int64_t left = 0;
  std::int64_t right = 0;
  std::uint32_t offset = 0;
  std::uint32_t bytes = 0;
  bool alive = false;
  std::uint8_t state = 1;
  std::vector<Node> chain = {};   // in a tree: its leaf, and then each node above that
  std::vector<Area> others = {};  // further cells of the same bytes, as in an apgcode
};

inline Point middle_of(const Area& area) {
  return {advanced(area.left, distance(area.left, area.right) / 2),
          advanced(area.top, distance(area.top, area.bottom) / 2)};
}

inline double apart(Point one, Point other) {
  const auto along = [](std::int64_t from, std::int64_t to) {
    return static_cast<double>(from < to ? distance(from, to) : distance(to, from));
  };
  return std::hypot(along(one.x, other.x), along(one.y, other.y));
}

}  // namespace lifesax::explorer
