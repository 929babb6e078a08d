/// A filter that flips, turns and moves a pattern.
#pragma once

#include <lifesax/filter.hpp>
#include <lifesax/parser.hpp>

#include <memory>

namespace lifesax {

/// The coordinate that a flip negates.
enum class Flip : std::uint8_t { none, x, y };

/// What is done to each cell, in the order of the members. Set them by name: later versions may add
/// more.
struct Transform {
  /// Leaves out the states that are only marks, as under LifeHistory. The live ones become state 1,
  /// and the rule becomes the one that they follow, if its name tells that. Under any other rule
  /// this changes nothing.
  bool live_only = false;
  Flip flip = Flip::none;
  /// 0, 90, 180 or 270. A turn of 90 takes (x, y) to (-y, x), which is clockwise on a screen.
  int turn = 0;
  Point move = {};
  /// Puts the upper-left corner of the cells' box at 0, 0, whatever `move` is. The box is known
  /// only at the end, so runs wait until then, in a temporary file if they are many, and lose their
  /// spans.
  bool to_origin = false;
  /// A turn of 90 or 270 makes a run of each cell, and `to_origin` sends all runs at once. A
  /// pattern that needs more runs than this for either is refused with Code::too_many_cells. A tree
  /// needs none.
  std::uint64_t max_runs = 25'000'000;

  /// Whether it asks for any change at all.
  [[nodiscard]] bool changes_cells() const noexcept {
    return live_only || flip != Flip::none || turn != 0 || move != Point{} || to_origin;
  }
};

/// Keeps states and text. Rows go on as runs, and a tree as a tree, whose leaves each have the span
/// of one that they were made from. Blocks and nodes tell how the file lays its cells out, so they
/// do not go on. A bounded grid turns with its pattern, as docs/turning.md explains.
///
/// The filter sends diagnostics of its own, such as Code::out_of_range for cells that would leave
/// 64 bits, and gives the End the status that they call for.
class LIFESAX_API Transformer final : public Filter {
 public:
  /// A turn of any other angle is std::invalid_argument.
  Transformer(Sink& next, const Transform& transform);
  ~Transformer() override;

  /// A parser does not hear what a filter reports. This adds it to the parser's result, as in
  /// `turner.amend(read_file(path, turner))`.
  [[nodiscard]] Result amend(Result result) const noexcept;

  void on_start(const Start& start) override;
  void on_format(const Detection& detection) override;
  void on_description(const Description& description) override;
  void on_rule(const Rule& rule) override;
  void on_header(const Header& header) override;
  void on_block(const Block& /*block*/) override {}
  void on_node(const Node& /*node*/) override {}
  void on_run(const Run& run) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;
  void on_diagnostic(const Diagnostic& diagnostic) override;
  void on_end(const End& end) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
