#include "sinks/extent.hpp"

#include <lifesax/crop.hpp>

#include <stdexcept>
#include <tuple>

namespace lifesax {

// The region, and the part of the latest batch that is inside it.
class Crop::Impl final : public Runs {
 public:
  explicit Impl(const Box& wanted) : region{wanted} {}

  [[nodiscard]] bool has_row(std::int64_t row) const {
    return row >= region.top && row <= region.bottom;
  }

  [[nodiscard]] std::optional<Run> cut(const Run& run) const {
    const std::int64_t left = std::max(run.origin.x, region.left);
    const std::int64_t right = std::min(sinks::last_x(run), region.right);
    if (!has_row(run.origin.y) || left > right) return std::nullopt;
    return Run{run.span, {left, run.origin.y}, distance(left, right) + 1, run.state};
  }

  void take(const Runs& runs) {
    source_ = &runs;
    std::apply([](auto&... column) { (column.clear(), ...); },
               std::tie(x_, y_, lengths_, states_, places_));
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const auto kept = cut({{}, {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]});
      if (!kept) continue;
      x_.push_back(kept->origin.x);
      y_.push_back(kept->origin.y);
      lengths_.push_back(static_cast<std::uint32_t>(kept->length));
      states_.push_back(kept->state);
      places_.push_back(i);
    }
    x = x_;
    y = y_;
    lengths = lengths_;
    states = states_;
  }

  [[nodiscard]] std::span<const Span> spans() const override {
    const std::span<const Span> all = source_->spans();
    spans_.clear();
    for (const std::size_t place : places_) spans_.push_back(all[place]);
    return spans_;
  }

  Box region;
  std::vector<std::uint64_t> words;

 private:
  const Runs* source_ = nullptr;
  std::vector<std::int64_t> x_;
  std::vector<std::int64_t> y_;
  std::vector<std::uint32_t> lengths_;
  std::vector<std::uint8_t> states_;
  std::vector<std::size_t> places_;  // of each run in the source
  mutable std::vector<Span> spans_;
};

Crop::Crop(Sink& next, const Box& region) : Filter{next}, impl_{std::make_unique<Impl>(region)} {
  if (region.right < region.left || region.bottom < region.top) {
    throw std::invalid_argument{
        "a region's right and bottom must not be less than its left and top"};
  }
}

Crop::~Crop() = default;

void Crop::on_row(const Row& row) {
  if (!impl_->has_row(row.origin.y)) return;
  const auto bits_before = [](Wide cells) {
    return static_cast<std::uint64_t>((Count{1} << std::clamp<Wide>(cells, 0, 64)) - 1);
  };
  impl_->words.assign(row.cells.begin(), row.cells.end());
  Wide x = row.origin.x;
  for (std::uint64_t& word : impl_->words) {
    word &= bits_before(impl_->region.right - x + 1) & ~bits_before(impl_->region.left - x);
    x += 64;
  }
  Row cropped = row;
  cropped.cells = impl_->words;
  pass(&Sink::on_row, cropped);
}

void Crop::on_run(const Run& run) {
  if (const auto kept = impl_->cut(run)) Filter::on_run(*kept);
}

void Crop::on_runs(const Runs& runs) {
  if (runs.y.back() < impl_->region.top || runs.y.front() > impl_->region.bottom) return;
  impl_->take(runs);
  if (impl_->size() != 0) pass<Runs>(&Sink::on_runs, *impl_);
}

void Crop::on_tree(const Tree& tree) { pass(&Sink::on_tree, tree.cropped(impl_->region)); }

}  // namespace lifesax
