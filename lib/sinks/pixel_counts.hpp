// The pixels behind a Raster, which grow coarser as the pattern grows.
#pragma once

#include "sinks/extent.hpp"

#include <vector>

namespace lifesax::sinks {

// Pixel (x, y) of the plane is stored at (x, y) modulo the side, so the picture can grow in any
// direction without moving. A row of pixels takes memory only once it has a cell.
class PixelCounts {
 public:
  explicit PixelCounts(std::uint32_t side)
      : side_{side},
        group_shift_{std::max(std::countr_zero(side) - 6, 0)},
        rows_(side),
        steps_(side) {}

  // A pixel is 2^shift() cells each way.
  [[nodiscard]] unsigned shift() const { return shift_; }
  // The pixels that hold all the cells so far. Its width and height are 0 while there are none.
  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] std::uint32_t width() const { return width_; }
  [[nodiscard]] std::uint32_t height() const { return height_; }

  // These make the picture take in the cells, which must be done before they are added.
  void cover(std::int64_t left, std::int64_t right, std::int64_t y) {
    if (extent_.holds(left, right, y)) return;
    extent_.include(left, right, y);
    fit_extent();
  }
  void cover(const Box& box) {
    extent_.include(box);
    fit_extent();
  }
  void cover(const Runs& runs) {
    extent_.include(runs);
    fit_extent();
  }

  // Adds cells to the pixel that holds the cell (x, y).
  void add_at(std::int64_t x, std::int64_t y, std::uint64_t cells) {
    add_to(pixel_in(row_at(y >> shift_), x >> shift_), cells);
  }
  void add(const Run& run);
  void add(const Runs& runs);

  // How many cells, from x on, are in its pixel.
  [[nodiscard]] std::uint64_t rest_of_pixel(std::int64_t x) const {
    const std::uint64_t scale = std::uint64_t{1} << shift_;
    return scale - (static_cast<std::uint64_t>(x) & (scale - 1));
  }

  // The cells in pixel (x, y) of the plane, which must be inside box().
  [[nodiscard]] std::uint32_t count_at(std::int64_t x, std::int64_t y) const {
    const std::vector<std::uint32_t>& row = rows_[wrapped(y)].counts;
    const std::uint32_t count = row.empty() ? 0 : row[wrapped(x)];
    return crossed_.holds(x, x, y) ? with_crossing_runs(count, x) : count;
  }

 private:
  // Most of a large pattern's picture is empty, so a row remembers which 64ths of it are not.
  struct PixelRow {
    std::vector<std::uint32_t> counts;
    std::uint64_t used_groups = 0;
  };

  [[nodiscard]] std::size_t wrapped(std::int64_t pixel) const {
    return static_cast<std::size_t>(pixel) & (side_ - 1);
  }

  PixelRow& row_at(std::int64_t pixel_y) {
    PixelRow& row = rows_[wrapped(pixel_y)];
    if (row.counts.empty()) give_memory(row);
    return row;
  }

  // Gives a count that is about to grow.
  std::uint32_t& pixel_in(PixelRow& row, std::int64_t pixel_x) const {
    row.used_groups |= std::uint64_t{1} << (wrapped(pixel_x) >> group_shift_);
    return row.counts[wrapped(pixel_x)];
  }

  void add_to(std::uint32_t& count, std::uint64_t cells) const {
    count = static_cast<std::uint32_t>(std::min(count + std::min(cells, capacity_), capacity_));
  }

  void give_memory(PixelRow& row);
  void fit_extent();
  void coarsen(unsigned by);
  void add_across(std::int64_t first, std::int64_t last, std::int64_t y);
  void settle_crossing_runs();
  [[nodiscard]] std::uint32_t with_crossing_runs(std::uint32_t count, std::int64_t x) const;

  std::uint32_t side_;
  int group_shift_;  // a group is 2^this pixels of a row
  unsigned shift_ = 0;
  std::uint64_t capacity_ = 1;  // the most that a pixel counts
  Extent extent_;               // in cells
  Box box_;
  std::uint32_t width_ = 0;
  std::uint32_t height_ = 0;
  std::vector<PixelRow> rows_;
  std::vector<std::vector<std::uint32_t>> spare_rows_;  // all zeros
  Extent crossed_;                    // the pixels, all in one row, that `steps_` speaks of
  std::vector<std::uint64_t> steps_;  // how many more rows of cells cross each than the one before
};

}  // namespace lifesax::sinks
