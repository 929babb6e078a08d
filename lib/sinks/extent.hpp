// Sums and boxes that cannot overflow.
#pragma once

#include "stream/position.hpp"

#include <lifesax/summary.hpp>

#include <algorithm>
#include <bit>
#include <limits>

namespace lifesax::sinks {

__extension__ using Count = unsigned __int128;

inline constexpr std::uint64_t max_count = std::numeric_limits<std::uint64_t>::max();

inline std::uint64_t saturate(Count count) {
  return static_cast<std::uint64_t>(std::min<Count>(count, max_count));
}

using stream::distance;
using stream::moved;

inline std::int64_t last_x(const Run& run) { return moved(run.origin.x, run.length - 1); }

// The x of a row's first and last live cells.
struct LiveRange {
  std::int64_t left;
  std::int64_t right;
};

inline std::optional<LiveRange> live_range(const Row& row) {
  std::size_t first = 0;
  std::size_t end = row.cells.size();
  while (first != end && row.cells[first] == 0) ++first;
  if (first == end) return std::nullopt;
  while (row.cells[end - 1] == 0) --end;
  const auto zeros_before = static_cast<unsigned>(std::countr_zero(row.cells[first]));
  const auto zeros_after = static_cast<unsigned>(std::countl_zero(row.cells[end - 1]));
  return LiveRange{moved(row.origin.x, first * 64 + zeros_before),
                   moved(row.origin.x, end * 64 - 1 - zeros_after)};
}

// A box that grows.
class Extent {
 public:
  void include(std::int64_t left, std::int64_t right, std::int64_t y) {
    box_ = {std::min(box_.left, left), std::min(box_.top, y), std::max(box_.right, right),
            std::max(box_.bottom, y)};
  }

  [[nodiscard]] bool holds(std::int64_t left, std::int64_t right, std::int64_t y) const {
    return left >= box_.left && right <= box_.right && y >= box_.top && y <= box_.bottom;
  }

  // For a row, whose dead cells may lie past the last coordinate.
  [[nodiscard]] bool holds_area(Point origin, std::uint64_t width) const {
    return holds(origin.x, origin.x, origin.y) && width <= distance(origin.x, box_.right);
  }

  [[nodiscard]] bool empty() const { return box_.left > box_.right; }
  [[nodiscard]] Box box() const { return empty() ? Box{} : box_; }
  [[nodiscard]] Count width() const {
    return empty() ? 0 : Count{distance(box_.left, box_.right)} + 1;
  }
  [[nodiscard]] Count height() const {
    return empty() ? 0 : Count{distance(box_.top, box_.bottom)} + 1;
  }

 private:
  using Limits = std::numeric_limits<std::int64_t>;

  Box box_{Limits::max(), Limits::max(), Limits::min(), Limits::min()};
};

}  // namespace lifesax::sinks
