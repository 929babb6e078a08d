#include "sinks/extent.hpp"

#include <lifesax/raster.hpp>

#include <stdexcept>
#include <utility>
#include <vector>

namespace lifesax {

using sinks::distance;
using sinks::moved;

// Pixel (x, y) of the plane is stored at (x, y) modulo the side, so the picture can grow in any
// direction without moving.
struct Raster::Impl {
  explicit Impl(std::uint32_t pixels) : side{pixels}, counts(std::size_t{pixels} * pixels) {}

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
    const unsigned old_shift = shift;
    while (!fits(pixels(shift))) ++shift;
    if (shift == old_shift) return;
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

  std::uint32_t side;
  unsigned shift = 0;
  std::uint64_t capacity = 1;
  sinks::Extent extent;
  std::vector<std::uint32_t> counts;
};

Raster::Raster(std::uint32_t side) {
  if (side < 2 || side > 16384 || !std::has_single_bit(side)) {
    throw std::invalid_argument{"a raster's side is a power of two from 2 to 16384"};
  }
  impl_ = std::make_unique<Impl>(side);
}

Raster::~Raster() = default;

std::uint32_t Raster::width() const {
  const Box box = impl_->pixels(impl_->shift);
  return impl_->extent.empty() ? 0 : static_cast<std::uint32_t>(distance(box.left, box.right)) + 1;
}

std::uint32_t Raster::height() const {
  const Box box = impl_->pixels(impl_->shift);
  return impl_->extent.empty() ? 0 : static_cast<std::uint32_t>(distance(box.top, box.bottom)) + 1;
}

std::uint64_t Raster::scale() const { return std::uint64_t{1} << impl_->shift; }

Point Raster::origin() const {
  const Box box = impl_->pixels(impl_->shift);
  return {box.left << impl_->shift, box.top << impl_->shift};
}

std::uint32_t Raster::count(std::uint32_t column, std::uint32_t row) const {
  if (column >= width() || row >= height()) return 0;
  const Box box = impl_->pixels(impl_->shift);
  return impl_->counts[impl_->index(box.left + column, box.top + row)];
}

void Raster::on_row(const Row& row) {
  Impl& self = *impl_;
  const auto range = sinks::live_range(row);
  if (!range) return;
  self.cover(range->left, range->right, row.origin.y);
  for (std::size_t word = 0; word < row.cells.size(); ++word) {
    for (std::uint64_t bits = row.cells[word]; bits != 0;) {
      const auto first = static_cast<unsigned>(std::countr_zero(bits));
      const std::int64_t x = moved(row.origin.x, word * 64 + first);
      const std::uint64_t end = first + self.rest_of_pixel(x);
      const std::uint64_t later = end >= 64 ? 0 : bits >> end << end;
      self.add_at(x, row.origin.y, static_cast<unsigned>(std::popcount(bits ^ later)));
      bits = later;
    }
  }
}

void Raster::on_run(const Run& run) {
  Impl& self = *impl_;
  self.cover(run.origin.x, sinks::last_x(run), run.origin.y);
  for (std::uint64_t done = 0; done < run.length;) {
    const std::int64_t x = moved(run.origin.x, done);
    const std::uint64_t cells = std::min(run.length - done, self.rest_of_pixel(x));
    self.add_at(x, run.origin.y, cells);
    done += cells;
  }
}

}  // namespace lifesax
