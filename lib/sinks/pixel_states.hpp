// The state that each pixel of a Raster shows, once a pattern has turned out to have several.
#pragma once

#include "base/state_order.hpp"
#include "sinks/pixel_counts.hpp"

namespace lifesax::sinks {

// Each pixel has the highest rank among its cells. Pixels are stored as in PixelCounts.
class PixelStates {
 public:
  // Every cell that the counts have so far is of state 1.
  PixelStates(const PixelCounts& counts, std::uint32_t side, const RuleDescription& rule);

  // This must be called after the counts have been made to cover more cells.
  void follow(const PixelCounts& counts);
  // Adds the cells of row y from `left` to `right`.
  void add(std::int64_t left, std::int64_t right, std::int64_t y, std::uint8_t rank) {
    add_pixels(left >> shift_, right >> shift_, y >> shift_, rank);
  }

  [[nodiscard]] std::uint8_t state_at(std::int64_t pixel_x, std::int64_t pixel_y) const;

  const base::StateOrder order;

 private:
  [[nodiscard]] std::size_t wrapped(std::int64_t pixel) const {
    return static_cast<std::size_t>(pixel) & (rows_.size() - 1);
  }

  void add_pixels(std::int64_t first, std::int64_t last, std::int64_t y, std::uint8_t rank);

  std::vector<std::vector<std::uint8_t>> rows_;  // of ranks
  unsigned shift_;
  Box box_;
};

// Adds a whole tree, at the cost of its nodes and the pixels. `states` may be null.
void draw_tree(const Tree& tree, PixelCounts& pixels, PixelStates* states);

}  // namespace lifesax::sinks
