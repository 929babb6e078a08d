#include "scan/scan.hpp"
#include "sinks/caption.hpp"
#include "sinks/tile_set.hpp"

#include <lifesax/summary.hpp>

namespace lifesax {

using sinks::Count;
using sinks::saturate;

struct Summarizer::Impl {
  explicit Impl(const SummaryOptions& limits) : options{limits}, caption{limits.max_text} {}

  // Adds cells that start at `origin` and are drawn `width` wide to the open block.
  void grow_block(Point origin, std::uint64_t width, std::uint64_t cells) {
    BlockSummary& block = seen.block_table.back();
    block.width =
        std::max(block.width, saturate(Count{sinks::distance(block.origin.x, origin.x)} + width));
    block.height = saturate(Count{sinks::distance(block.origin.y, origin.y)} + 1);
    block.cells = saturate(Count{block.cells} + cells);
  }

  [[nodiscard]] std::uint64_t count(const Row& row) const {
    return kernels.count_bits(row.cells.data(), row.cells.size());
  }

  [[gnu::noinline]] void add(const Row& row) {
    if (block_open) grow_block(row.origin, row.text.size(), count(row));
    const auto range = sinks::live_range(row);
    if (!range) return;
    extent.include(range->left, range->right, row.origin.y);
    if (live) {
      live->add(row);
    } else {
      sum += count(row);
    }
  }

  [[gnu::noinline]] void add(const Run& run) {
    extent.include(run.origin.x, sinks::last_x(run), run.origin.y);
    if (live) return live->add(run);
    sum += run.length;
    if (block_open) grow_block(run.origin, run.length, run.length);
  }

  sinks::Extent extent;
  Count sum = 0;
  // Blocks may overlap, so a sum of rows would count some cells twice.
  std::unique_ptr<sinks::TileSet> live;
  bool block_open = false;
  const scan::Kernels& kernels = scan::best();
  SummaryOptions options;
  sinks::Caption caption;
  Summary seen;
};

Summarizer::Summarizer(const SummaryOptions& options) : impl_{std::make_unique<Impl>(options)} {}
Summarizer::~Summarizer() = default;

void Summarizer::on_format(const Detection& detection) {
  impl_->seen.format = detection.format;
  if (detection.format == Format::life105 || detection.format == Format::life106) {
    impl_->live = std::make_unique<sinks::TileSet>(impl_->options.max_memory);
  }
}

void Summarizer::on_version(const Version& version) { impl_->seen.version = version.text; }
void Summarizer::on_description(const Description& description) { impl_->caption.add(description); }
void Summarizer::on_rule(const Rule& rule) { impl_->caption.set(rule); }

void Summarizer::on_generation(const Generation& generation) {
  impl_->caption.generation = generation.text;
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

// Nearly every event lies inside the box so far. Those take a short way, which needs no stack.
void Summarizer::on_row(const Row& row) {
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
  if (self.live) return self.live->add(run);
  self.sum += run.length;
}

void Summarizer::on_diagnostic(const Diagnostic& diagnostic) {
  std::vector<Diagnostic>& kept = impl_->seen.diagnostics;
  if (kept.size() < impl_->options.max_diagnostics) kept.emplace_back(diagnostic).excerpt = {};
}

Summary Summarizer::summary() const {
  const Impl& self = *impl_;
  Summary all = self.seen;
  all.name = self.caption.name;
  all.author = self.caption.author;
  all.description = self.caption.lines;
  all.text_cut = self.caption.cut;
  all.rule = self.caption.rule;
  all.rule_masks = self.caption.masks;
  all.generation = self.caption.generation;
  all.grid = self.caption.grid;
  all.rule_definition = self.caption.rule_definition;
  if (self.extent.empty()) return all;

  const Count dropped = self.live ? self.live->dropped() : 0;
  const Count population = self.live ? self.live->size() + dropped : self.sum;
  const Count width = self.extent.width();
  const Count height = self.extent.height();
  all.population = saturate(population);
  all.population_exact = dropped == 0 && all.population == population;
  all.box = self.extent.box();
  all.width = saturate(width);
  all.height = saturate(height);
  all.saturated = std::max({population, width, height}) > sinks::max_count;
  all.density = std::min(1.0, static_cast<double>(population) / static_cast<double>(width) /
                                  static_cast<double>(height));
  return all;
}

}  // namespace lifesax
