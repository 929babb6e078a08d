#include "base/motion.hpp"
#include "sinks/pixel_states.hpp"
#include "sinks/tree_walk.hpp"

#include <lifesax/raster.hpp>

#include <stdexcept>

namespace lifesax {

struct Raster::Impl : sinks::PixelCounts {
  explicit Impl(std::uint32_t pixels) : PixelCounts{pixels}, side{pixels} {}

  // This is called before the first cell above state 1 is counted, so two states pay nothing.
  void keep_states() {
    if (!states) states.emplace(*this, side, describe_rule(rule));
  }

  void add_state(const Run& run) {
    states->add(run.origin.x, sinks::last_x(run), run.origin.y, states->order.rank_of(run.state));
  }

  std::uint32_t side;
  std::string rule;
  std::optional<sinks::PixelStates> states;
};

Raster::Raster(std::uint32_t side) {
  if (side < 2 || side > 16384 || !std::has_single_bit(side)) {
    throw std::invalid_argument{"a raster's side is a power of two from 2 to 16384"};
  }
  impl_ = std::make_unique<Impl>(side);
}

Raster::~Raster() = default;

void Raster::cover(const Box& box) {
  base::require_sound(box);
  impl_->cover(box);
  if (impl_->states) impl_->states->follow(*impl_);
}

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

std::uint8_t Raster::state(std::uint32_t column, std::uint32_t row) const {
  if (count(column, row) == 0) return 0;
  if (!impl_->states) return 1;
  // A row has only cells of state 1, and leaves no trace among the states.
  return std::max<std::uint8_t>(
      impl_->states->state_at(impl_->box().left + column, impl_->box().top + row), 1);
}

bool Raster::has_states() const { return impl_->states.has_value(); }

void Raster::on_rule(const Rule& rule) { impl_->rule = rule.text; }

void Raster::on_row(const Row& row) {
  Impl& self = *impl_;
  const auto range = sinks::live_range(row);
  if (!range) return;
  self.cover(range->left, range->right, row.origin.y);
  if (self.states) self.states->follow(self);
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
  if (run.state > 1) self.keep_states();
  self.cover(run.origin.x, sinks::last_x(run), run.origin.y);
  self.add(run);
  if (!self.states) return;
  self.states->follow(self);
  self.add_state(run);
}

void Raster::on_runs(const Runs& runs) {
  if (!runs.is_ordered) return Sink::on_runs(runs);
  Impl& self = *impl_;
  if (sinks::has_states_above_1(runs)) self.keep_states();
  self.cover(runs);
  self.add(runs);
  if (!self.states) return;
  self.states->follow(self);
  sinks::for_each_run(runs, [&](const Run& run) { self.add_state(run); });
}

void Raster::on_tree(const Tree& tree) {
  Impl& self = *impl_;
  if (sinks::has_states_above_1(tree)) self.keep_states();
  sinks::draw_tree(tree, self, self.states ? &*self.states : nullptr);
}

}  // namespace lifesax
