// The pixels behind a Raster, which grow coarser as the pattern grows.
#pragma once

#include "sinks/extent.hpp"

#include <utility>
#include <vector>

namespace lifesax::sinks {

// Pixel (x, y) of the plane is stored at (x, y) modulo the side, so the picture can grow in any
// direction without moving.
struct PixelCounts {
  explicit PixelCounts(std::uint32_t pixels)
      : side{pixels}, counts(std::size_t{pixels} * pixels), steps(pixels) {}

  [[nodiscard]] std::size_t index(std::int64_t x, std::int64_t y) const {
    const std::size_t wrap = side - 1;
    return (static_cast<std::size_t>(y) & wrap) * side + (static_cast<std::size_t>(x) & wrap);
  }

  [[nodiscard]] Box pixels(unsigned by) const {
    const Box box = extent.box();
    return {box.left >> by, box.top >> by, box.right >> by, box.bottom >> by};
  }

  void add(std::uint32_t& count, std::uint64_t cells) const {
    count = static_cast<std::uint32_t>(std::min(count + std::min(cells, capacity), capacity));
  }

  void cover(std::int64_t left, std::int64_t right, std::int64_t y) {
    if (extent.holds(left, right, y)) return;
    const Box old = pixels(shift);
    extent.include(left, right, y);
    const auto fits = [&](Box box) {
      return distance(box.left, box.right) < side && distance(box.top, box.bottom) < side;
    };
    if (fits(pixels(shift))) return;
    settle();
    const unsigned old_shift = shift;
    while (!fits(pixels(shift))) ++shift;
    capacity =
        shift < 16 ? std::uint64_t{1} << 2 * shift : std::numeric_limits<std::uint32_t>::max();
    merge(old, shift - old_shift);
  }

  // Moves the pixels of `old` to the coarser scale, by rows and then by columns.
  void merge(Box old, unsigned by) {
    std::vector<std::uint32_t> line(side);
    const auto merge_line = [&](std::int64_t low, std::int64_t high, auto at) {
      const auto size = static_cast<std::size_t>(distance(low, high)) + 1;
      for (std::size_t i = 0; i < size; ++i) line[i] = std::exchange(counts[at(moved(low, i))], 0);
      for (std::size_t i = 0; i < size; ++i) add(counts[at(moved(low, i) >> by)], line[i]);
    };
    for (std::uint64_t i = 0; i <= distance(old.top, old.bottom); ++i) {
      merge_line(old.left, old.right, [&](std::int64_t x) { return index(x, moved(old.top, i)); });
    }
    for (std::int64_t x = old.left >> by; x <= old.right >> by; ++x) {
      merge_line(old.top, old.bottom, [&](std::int64_t y) { return index(x, y); });
    }
  }

  // How many cells, from x on, are in its pixel.
  [[nodiscard]] std::uint64_t rest_of_pixel(std::int64_t x) const {
    const std::uint64_t scale = std::uint64_t{1} << shift;
    return scale - (static_cast<std::uint64_t>(x) & (scale - 1));
  }

  void add_at(std::int64_t x, std::int64_t y, std::uint64_t cells) {
    add(counts[index(x >> shift, y >> shift)], cells);
  }

  // Lays one row of cells across the pixels from `first` to `last`. Only its two ends are noted
  // until another row of pixels needs this, so a long run costs no more than a short one.
  void add_across(std::int64_t first, std::int64_t last, std::int64_t y) {
    if (crossed.empty() || crossed.box().top != y) settle();
    crossed.include(first, last + 1, y);
    ++steps[index(first, 0)];
    --steps[index(last + 1, 0)];
  }

  [[nodiscard]] std::uint64_t cells_in_rows(std::uint64_t rows) const {
    return saturate(Count{rows} << shift);
  }

  void settle() {
    const Box box = std::exchange(crossed, {}).box();
    std::uint64_t rows = 0;
    for (std::uint64_t i = 0; i <= distance(box.left, box.right); ++i) {
      const std::int64_t x = moved(box.left, i);
      rows += std::exchange(steps[index(x, 0)], 0);
      add(counts[index(x, box.top)], cells_in_rows(rows));
    }
  }

  [[nodiscard]] std::uint32_t count_at(std::int64_t x, std::int64_t y) const {
    std::uint32_t count = counts[index(x, y)];
    if (!crossed.holds(x, x, y)) return count;
    std::uint64_t rows = 0;
    const std::int64_t left = crossed.box().left;
    for (std::uint64_t i = 0; i <= distance(left, x); ++i) rows += steps[index(moved(left, i), 0)];
    add(count, cells_in_rows(rows));
    return count;
  }

  std::uint32_t side;
  unsigned shift = 0;
  std::uint64_t capacity = 1;
  Extent extent;
  std::vector<std::uint32_t> counts;
  Extent crossed;                    // the pixels, all in one row, that `steps` speaks of
  std::vector<std::uint64_t> steps;  // how many more rows of cells cross each than the one before
};

// Adds a whole tree, at the cost of its nodes and the pixels.
void draw_tree(const Tree& tree, PixelCounts& pixels);

}  // namespace lifesax::sinks
