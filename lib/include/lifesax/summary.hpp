/// A sink that sums a pattern up: its text, rule, population, box and blocks.
#pragma once

#include <lifesax/options.hpp>
#include <lifesax/sink.hpp>

#include <memory>
#include <string>
#include <vector>

namespace lifesax {

/// One line of the table of blocks.
struct BlockSummary {
  Span span;                ///< of its position line
  Point origin;             ///< its upper-left corner
  std::uint64_t width = 0;  ///< as drawn; behind a Filter, only up to its last live cell
  std::uint64_t height = 0;
  std::uint64_t cells = 0;  ///< live ones, whether or not another block has them too
  bool guessed = false;     ///< its position was damaged
};

/// What a Summarizer has seen. It owns all its text. Later versions may add members.
struct Summary {
  std::optional<Start> start;  ///< under Options::each or Options::nth
  std::optional<Format> format;
  std::string version;  ///< empty if absent, as is all the text below
  std::string name;     ///< several name lines are joined with spaces, as are author lines
  std::string author;
  std::vector<std::string> description;  ///< description and comment lines
  /// The Description::marker of each line of the description. `save` uses them to keep indents and
  /// lines such as `#CSYNTH`, as long as there is one for each line.
  std::vector<std::string> markers;
  /// Each line with an unknown directive or a Description::Kind::setting, up to 32 KiB of them. An
  /// empty one stands for lines that were too long or too many to keep.
  std::vector<std::string> unknown_lines;
  bool text_cut = false;  ///< there was more text than SummaryOptions::max_text

  std::string rule;  ///< spelled as in "B3/S23" if it has masks; describe_rule tells what it means
  std::optional<Rule::Masks> rule_masks;
  std::string rule_definition;  ///< the lines from `@RULE` on, each ending in '\n'
  std::optional<BoundedGrid> grid;
  std::optional<Point> grid_shift;  ///< as in End
  std::string generation;

  std::uint64_t population = 0;  ///< distinct cells that are not of state 0
  /// The population without the states that are only marks, as under LifeHistory.
  std::uint64_t live_population = 0;
  /// If false, both populations are upper bounds (memory ran out) or have saturated.
  bool population_exact = true;
  std::optional<Box> box;   ///< absent if no cell is alive
  std::uint64_t width = 0;  ///< of the box
  std::uint64_t height = 0;
  double density = 0;      ///< population over the area of the box, from 0 to 1
  bool saturated = false;  ///< the population, width or height passed 64 bits and stopped there
  /// 32 hex digits that are equal for the same cells and states in any format, order, overlap or
  /// position. docs/fingerprint.md defines them, and they never change. They are empty unless
  /// SummaryOptions::fingerprint is set and the cells fitted in its max_memory.
  std::string fingerprint;
  /// Likewise, under SummaryOptions::shape, the least of the fingerprints of all eight
  /// orientations.
  std::string shape;

  std::uint64_t blocks = 0;               ///< not counting lists of coordinates
  std::vector<BlockSummary> block_table;  ///< the first SummaryOptions::max_blocks of them
  /// Up to SummaryOptions::max_diagnostics, in order and without excerpts. If there are more, the
  /// first of each code is kept before any repeat, and damage before notes. A Result counts them
  /// all.
  std::vector<Diagnostic> diagnostics;
};

/// Sums up one input. Use it from one thread at a time.
class LIFESAX_API Summarizer final : public Sink {
 public:
  explicit Summarizer(const SummaryOptions& options = {});
  ~Summarizer() override;

  /// All that has been seen so far. It recounts the cells, so call it once, at the end.
  [[nodiscard]] Summary summary() const;
  /// The fingerprint that the cells would have after this flip and then this turn, as in Transform.
  /// It is empty if the summary has no shape.
  [[nodiscard]] std::string turned_fingerprint(Flip flip, int turn) const;

  void on_format(const Detection& detection) override;
  void on_version(const Version& version) override;
  void on_description(const Description& description) override;
  void on_rule(const Rule& rule) override;
  void on_block(const Block& block) override;
  void on_row(const Row& row) override;
  void on_run(const Run& run) override;
  void on_diagnostic(const Diagnostic& diagnostic) override;
  void on_generation(const Generation& generation) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;
  void on_end(const End& end) override;
  /// Forgets the pattern before, so that one Summarizer can sum up each in turn.
  void on_start(const Start& start) override;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
