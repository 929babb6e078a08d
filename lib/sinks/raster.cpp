#include "sinks/pixel_counts.hpp"

#include <lifesax/raster.hpp>

#include <stdexcept>

namespace lifesax {

struct Raster::Impl : sinks::PixelCounts {
  using PixelCounts::PixelCounts;
};

Raster::Raster(std::uint32_t side) {
  if (side < 2 || side > 16384 || !std::has_single_bit(side)) {
    throw std::invalid_argument{"a raster's side is a power of two from 2 to 16384"};
  }
  impl_ = std::make_unique<Impl>(side);
  take_cells_in_bulk();
}

Raster::~Raster() = default;

std::uint32_t Raster::width() const { return impl_->width(); }
std::uint32_t Raster::height() const { return impl_->height(); }
std::uint64_t Raster::scale() const { return std::uint64_t{1} << impl_->shift(); }

Point Raster::origin() const {
  return {impl_->box().left << impl_->shift(), impl_->box().top << impl_->shift()};
}

std::uint32_t Raster::count(std::uint32_t column, std::uint32_t row) const {
  if (column >= impl_->width() || row >= impl_->height()) return 0;
  return impl_->count_at(impl_->box().left + column, impl_->box().top + row);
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
  impl_->cover(run.origin.x, sinks::last_x(run), run.origin.y);
  impl_->add(run);
}

void Raster::on_runs(const Runs& runs) {
  if (!takes_cells_in_bulk()) return Sink::on_runs(runs);
  impl_->cover(runs);
  impl_->add(runs);
}

void Raster::on_tree(const Tree& tree) {
  if (!takes_cells_in_bulk()) return Sink::on_tree(tree);
  sinks::draw_tree(tree, *impl_);
}

}  // namespace lifesax
