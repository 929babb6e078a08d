#include "cli/commands/rule_fit.hpp"

#include "base/motion.hpp"
#include "core/format.hpp"
#include "sinks/tree_walk.hpp"

namespace lifesax::cli {

void RuleFit::on_run(const Run& run) {
  extent_.include(run.origin.x, sinks::last_x(run), run.origin.y);
  lacks_state_ = lacks_state_ || !has_state(run.state);
}

void RuleFit::on_runs(const Runs& runs) {
  sinks::for_each_run(runs, [this](const Run& run) { on_run(run); });
}

void RuleFit::on_tree(const Tree& tree) {
  if (const std::optional<Box> box = tree.box()) extent_.include(*box);
  sinks::for_each_node_in_use(tree, [this](const Node& node) {
    for (const std::uint32_t state : node.quarters)
      lacks_state_ = lacks_state_ || (node.is_leaf && !has_state(state));
  });
}

std::vector<std::string_view> RuleFit::misfits() const {
  std::vector<std::string_view> all;
  if (lacks_state_)
    all.emplace_back("the pattern has states that --rule lacks; --live-only leaves out any marks");
  const std::optional<BoundedGrid> grid = core::grid_under_cells(format_, rule_.grid);
  if (grid && !extent_.empty() && !base::holds(*grid, extent_.box())) {
    all.emplace_back(
        "cells lie outside the grid of --rule, which is centred on 0, 0, and Golly drops them; "
        "--move can bring them inside");
  }
  return all;
}

}  // namespace lifesax::cli
