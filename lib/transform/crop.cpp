#include "transform/filters.hpp"

#include "base/motion.hpp"
#include "sinks/extent.hpp"

#include <tuple>

namespace lifesax::transform {
namespace {

std::optional<Run> part_inside(const Box& region, const Run& run) {
  const std::int64_t left = std::max(run.origin.x, region.left);
  const std::int64_t right = std::min(sinks::last_x(run), region.right);
  if (run.origin.y < region.top || run.origin.y > region.bottom || left > right)
    return std::nullopt;
  return Run{run.span, {left, run.origin.y}, distance(left, right) + 1, run.state};
}

// The part of a batch that is inside a region. It lasts as long as that batch does.
class CroppedRuns final : public Runs {
 public:
  void take(const Runs& runs, const Box& region) {
    source_ = &runs;
    std::apply([](auto&... column) { (column.clear(), ...); },
               std::tie(x_, y_, lengths_, states_, places_));
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const auto kept =
          part_inside(region, {{}, {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]});
      if (!kept) continue;
      x_.push_back(kept->origin.x);
      y_.push_back(kept->origin.y);
      lengths_.push_back(kept->length);
      states_.push_back(kept->state);
      places_.push_back(i);
    }
    x = x_;
    y = y_;
    lengths = lengths_;
    states = states_;
    is_ordered = true;
  }

  [[nodiscard]] std::span<const Span> spans() const override {
    const std::span<const Span> all = source_->spans();
    spans_.clear();
    for (const std::size_t place : places_) spans_.push_back(all[place]);
    return spans_;
  }

 private:
  const Runs* source_ = nullptr;
  std::vector<std::int64_t> x_;
  std::vector<std::int64_t> y_;
  std::vector<std::uint64_t> lengths_;
  std::vector<std::uint8_t> states_;
  std::vector<std::size_t> places_;  // of each run in the source
  mutable std::vector<Span> spans_;
};

class Crop final : public Filter {
 public:
  Crop(Sink& next, const Box& region) : Filter{next}, region_{region} {
    base::require_sound(region);
  }

  void on_row(const Row& row) override {
    if (row.origin.y < region_.top || row.origin.y > region_.bottom) return;
    const auto bits_before = [](Wide cells) {
      return static_cast<std::uint64_t>((Count{1} << std::clamp<Wide>(cells, 0, 64)) - 1);
    };
    words_.assign(row.cells.begin(), row.cells.end());
    Wide x = row.origin.x;
    for (std::uint64_t& word : words_) {
      word &= bits_before(region_.right - x + 1) & ~bits_before(region_.left - x);
      x += 64;
    }
    Row cropped = row;
    cropped.cells = words_;
    pass(&Sink::on_row, cropped);
  }

  void on_run(const Run& run) override {
    if (const auto kept = part_inside(region_, run)) Filter::on_run(*kept);
  }

  void on_runs(const Runs& runs) override {
    if (runs.y.back() < region_.top || runs.y.front() > region_.bottom) return;
    batch_.take(runs, region_);
    if (!batch_.empty()) pass<Runs>(&Sink::on_runs, batch_);
  }

  void on_tree(const Tree& tree) override { pass(&Sink::on_tree, tree.cropped(region_)); }

 private:
  Box region_;
  std::vector<std::uint64_t> words_;
  CroppedRuns batch_;
};

}  // namespace

std::unique_ptr<Filter> make_crop(Sink& next, const Box& region) {
  return std::make_unique<Crop>(next, region);
}

}  // namespace lifesax::transform
