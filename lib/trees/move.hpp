// Flips, turns and moves a Tree without listing its cells.
#pragma once

#include "base/motion.hpp"

#include <lifesax/tree.hpp>

namespace lifesax::trees {

// The state that each state becomes. State 0 must stay 0, and state 1 must stay 1.
using StateMap = std::array<std::uint8_t, 256>;

// Gives the tree with each cell moved, and its state changed if there is a map. Cells that would
// leave 64 bits are left out. If that needs more nodes than the limit it gives nothing, and the
// tree's parser then refuses the pattern with Code::tree_too_large.
std::optional<Tree> moved_tree(const Tree& tree, const base::Motion& motion,
                               const StateMap* states = nullptr);

}  // namespace lifesax::trees
