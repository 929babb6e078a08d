#include "sinks/pixel_states.hpp"

#include <utility>

namespace lifesax::sinks {

PixelStates::PixelStates(const PixelCounts& counts, std::uint32_t side, const RuleDescription& rule)
    : order{rule}, rows_(side), shift_{counts.shift()}, box_{counts.box()} {
  for (std::uint32_t row = 0; row < counts.height(); ++row) {
    for (std::uint32_t column = 0; column < counts.width(); ++column) {
      const Point pixel{box_.left + column, box_.top + row};
      if (counts.count_at(pixel.x, pixel.y) != 0)
        add_pixels(pixel.x, pixel.x, pixel.y, order.rank_of(1));
    }
  }
}

void PixelStates::follow(const PixelCounts& counts) {
  const Box old_box = std::exchange(box_, counts.box());
  const unsigned by = counts.shift() - std::exchange(shift_, counts.shift());
  if (by == 0) return;
  const auto old_rows = std::exchange(rows_, decltype(rows_)(rows_.size()));
  for (std::uint64_t row = 0; row <= distance(old_box.top, old_box.bottom); ++row) {
    const std::int64_t y = moved(old_box.top, row);
    const std::vector<std::uint8_t>& ranks = old_rows[wrapped(y)];
    for (std::uint64_t column = 0;
         !ranks.empty() && column <= distance(old_box.left, old_box.right); ++column) {
      const std::int64_t x = moved(old_box.left, column);
      if (ranks[wrapped(x)] != 0) add_pixels(x >> by, x >> by, y >> by, ranks[wrapped(x)]);
    }
  }
}

void PixelStates::add_pixels(std::int64_t first, std::int64_t last, std::int64_t y,
                             std::uint8_t rank) {
  std::vector<std::uint8_t>& row = rows_[wrapped(y)];
  row.resize(rows_.size());
  const auto raise = [&](std::size_t start, std::size_t end) {
    for (std::uint8_t& pixel : std::span{row.data() + start, end - start})
      pixel = std::max(pixel, rank);
  };
  const bool wraps = wrapped(last) < wrapped(first);
  raise(wrapped(first), wraps ? row.size() : wrapped(last) + 1);
  if (wraps) raise(0, wrapped(last) + 1);
}

std::uint8_t PixelStates::state_at(std::int64_t pixel_x, std::int64_t pixel_y) const {
  const std::vector<std::uint8_t>& row = rows_[wrapped(pixel_y)];
  return row.empty() ? 0 : order.state_of(row[wrapped(pixel_x)]);
}

}  // namespace lifesax::sinks
