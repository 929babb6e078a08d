#include "base/default_limits.hpp"
#include "base/shortlist.hpp"
#include "sinks/cell_sum.hpp"
#include "sinks/metadata.hpp"
#include "sinks/tile_set.hpp"
#include "sinks/tree_walk.hpp"

#include <lifesax/rule.hpp>
#include <lifesax/summary.hpp>
#include "core/format.hpp"

namespace lifesax {

struct Summarizer::Impl {
  explicit Impl(const SummaryOptions& limits)
      : cell_sum{limits.shape},
        sums_cells{limits.fingerprint || limits.shape},
        options{limits},
        metadata{limits.max_text.value_or(base::default_summary_text)},
        diagnostics{limits.max_diagnostics} {}

  // Adds cells that start at `origin` and are drawn `width` wide to the open block.
  void grow_block(Point origin, std::uint64_t width, std::uint64_t cells) {
    BlockSummary& block = seen.block_table.back();
    block.width =
        std::max(block.width, saturate(Count{distance(block.origin.x, origin.x)} + width));
    block.height = saturate(Count{distance(block.origin.y, origin.y)} + 1);
    block.cells = saturate(Count{block.cells} + cells);
  }

  void add_to_fingerprint(const Row& row) {
    struct Splitter : Sink {
      explicit Splitter(sinks::CellSum& cell_sum) : sum{cell_sum} {}
      void on_run(const Run& run) override { sum.add(run); }
      sinks::CellSum& sum;
    };
    Splitter{cell_sum}.on_row(row);
  }

  // Cells that may repeat are summed only once they have all been told apart.
  [[nodiscard]] std::optional<sinks::CellSum> sum_of_all_cells() const {
    if (!sums_cells || (live && live->dropped() != 0)) return std::nullopt;
    sinks::CellSum all = cell_sum;
    if (live)
      live->for_each([&](Point origin, std::uint64_t length) { all.add(Run{{}, origin, length}); });
    return all;
  }

  [[gnu::noinline]] void add(const Row& row) {
    if (block_open) grow_block(row.origin, row.text.size(), row.population());
    const auto range = sinks::live_range(row);
    if (!range) return;
    extent.include(range->left, range->right, row.origin.y);
    if (live) {
      live->add(row);
    } else {
      sum += row.population();
      if (sums_cells) add_to_fingerprint(row);
    }
  }

  [[gnu::noinline]] void add(const Run& run) {
    extent.include(run.origin.x, sinks::last_x(run), run.origin.y);
    if (block_open && belongs_to_block(run)) grow_block(run.origin, run.length, run.length);
    live ? live->add(run) : add_distinct(run);
  }

  // Adds a run of a format whose cells never repeat.
  [[gnu::noinline]] void add_distinct(const Run& run) {
    sum += run.length;
    count_marks(run);
    if (sums_cells) cell_sum.add(run);
  }

  void count_marks(const Run& run) {
    if (marked_rule && !marked_rule->is_alive(run.state)) marks += run.length;
  }

  // Where cells may repeat, a run is either a pair, which is in no block, or a part of a row that a
  // Filter has cut up. Only the second kind has a byte for each cell.
  [[nodiscard]] bool belongs_to_block(const Run& run) const {
    const Point corner = seen.block_table.back().origin;
    return !live ||
           (run.span.length == run.length && run.origin.x >= corner.x && run.origin.y >= corner.y);
  }

  sinks::Extent extent;
  Count sum = 0;
  std::optional<RuleDescription> marked_rule;  // the rule, if some of its states are not alive
  Count marks = 0;
  std::optional<std::uint64_t> alive_in_tree;
  sinks::CellSum cell_sum;
  bool sums_cells;
  // Blocks may overlap, so a sum of rows would count some cells twice.
  std::unique_ptr<sinks::TileSet> live;
  bool block_open = false;
  SummaryOptions options;
  sinks::Metadata metadata;
  base::Shortlist<> diagnostics;
  Summary seen;
};

Summarizer::Summarizer(const SummaryOptions& options) : impl_{std::make_unique<Impl>(options)} {}

Summarizer::~Summarizer() = default;

void Summarizer::on_start(const Start& start) {
  if (impl_->seen.start) impl_ = std::make_unique<Impl>(impl_->options);
  impl_->seen.start = start;
}

void Summarizer::on_format(const Detection& detection) {
  impl_->seen.format = detection.format;
  if (core::format_table().row(detection.format).may_repeat_cells) {
    impl_->live = std::make_unique<sinks::TileSet>(
        impl_->options.max_memory.value_or(base::default_summary_memory));
  }
}

void Summarizer::on_version(const Version& version) { impl_->seen.version = version.text; }
void Summarizer::on_description(const Description& description) {
  impl_->metadata.add(description);
}

void Summarizer::on_rule(const Rule& rule) {
  impl_->metadata.set(rule);
  // A rule with masks has two states, and most files have one of those.
  impl_->marked_rule = rule.masks ? std::nullopt : std::optional{describe_rule(rule.text)};
  if (impl_->marked_rule && impl_->marked_rule->is_alive(2)) impl_->marked_rule.reset();
}

void Summarizer::on_generation(const Generation& generation) {
  impl_->metadata.generation = generation.text;
}

void Summarizer::on_block(const Block& block) {
  if (block.coordinates) return;
  Impl& self = *impl_;
  self.block_open = ++self.seen.blocks <= self.options.max_blocks;
  if (self.block_open) {
    self.seen.block_table.push_back(
        {.span = block.span, .origin = block.origin, .guessed = block.guessed});
  }
}

// Nearly every event lies inside the box so far. That case is handled here, without a call.
[[gnu::flatten]] void Summarizer::on_row(const Row& row) {
  Impl& self = *impl_;
  if (row.cells.size() != 1 || !self.live || self.block_open ||
      !self.extent.holds_area(row.origin, row.text.size())) {
    return self.add(row);
  }
  self.live->add_bits(row.origin.x, row.origin.y, row.cells[0]);
}

void Summarizer::on_run(const Run& run) {
  Impl& self = *impl_;
  if (self.block_open || !self.extent.holds(run.origin.x, sinks::last_x(run), run.origin.y)) {
    return self.add(run);
  }
  self.live ? self.live->add(run) : self.add_distinct(run);
}

void Summarizer::on_runs(const Runs& runs) {
  Impl& self = *impl_;
  if (!runs.is_ordered || self.live || self.block_open) return Sink::on_runs(runs);
  self.extent.include(runs);
  self.sum += sinks::population_of(runs);
  if (self.marked_rule) sinks::for_each_run(runs, [&](const Run& run) { self.count_marks(run); });
  if (self.sums_cells) sinks::for_each_run(runs, [&](const Run& run) { self.cell_sum.add(run); });
}

void Summarizer::on_tree(const Tree& tree) {
  const std::optional<Box> box = tree.box();
  if (!box) return;
  impl_->extent.include(*box);
  impl_->sum += Count{tree.population()} + (tree.saturated() ? 1 : 0);
  if (const auto& rule = impl_->marked_rule) {
    // The marks of a tree may be too many to count, and its live cells still few.
    impl_->alive_in_tree = sinks::population_where(tree, [&](std::uint32_t state) {
      return rule->is_alive(static_cast<std::uint8_t>(state));
    });
  }
  if (impl_->sums_cells) impl_->cell_sum.add(tree);
}

void Summarizer::on_end(const End& end) { impl_->seen.grid_shift = end.grid_shift; }

void Summarizer::on_diagnostic(const Diagnostic& diagnostic) {
  impl_->metadata.add(diagnostic);
  impl_->diagnostics.add(diagnostic);
}

std::string Summarizer::turned_fingerprint(Flip flip, int turn) const {
  const auto sum = impl_->options.shape ? impl_->sum_of_all_cells() : std::nullopt;
  return sum ? sum->fingerprint(impl_->extent.box(), base::Orientation::of(flip, turn)) : "";
}

Summary Summarizer::summary() const {
  const Impl& self = *impl_;
  Summary all = self.seen;
  all.diagnostics = self.diagnostics.items();
  all.name = self.metadata.joined(Description::Kind::name);
  all.author = self.metadata.joined(Description::Kind::author);
  all.description.reserve(self.metadata.lines.size());
  all.markers.reserve(self.metadata.lines.size());
  for (const sinks::TextLine& line : self.metadata.lines) {
    if (!line.is_comment()) continue;
    all.description.push_back(line.text);
    all.markers.push_back(line.marker);
  }
  all.unknown_lines = self.metadata.unknown_lines;
  all.text_cut = self.metadata.cut;
  all.rule = self.metadata.rule;
  all.rule_masks = self.metadata.masks;
  all.generation = self.metadata.generation;
  all.grid = self.metadata.grid;
  all.rule_definition = self.metadata.rule_definition;
  if (const auto sum = self.sum_of_all_cells()) {
    if (self.options.fingerprint) all.fingerprint = sum->fingerprint(self.extent.box());
    if (self.options.shape) all.shape = sum->shape(self.extent.box());
  }
  if (self.extent.empty()) return all;

  const Count dropped = self.live ? self.live->dropped() : 0;
  const Count population = self.live ? self.live->size() + dropped : self.sum;
  const Count width = self.extent.width();
  const Count height = self.extent.height();
  all.population = saturate(population);
  all.live_population = self.alive_in_tree.value_or(saturate(population - self.marks));
  all.population_exact = dropped == 0 && all.population == population;
  all.box = self.extent.box();
  all.width = saturate(width);
  all.height = saturate(height);
  all.saturated = std::max({population, width, height}) > max_size;
  all.density = std::min(1.0, static_cast<double>(population) / static_cast<double>(width) /
                                  static_cast<double>(height));
  return all;
}

}  // namespace lifesax
