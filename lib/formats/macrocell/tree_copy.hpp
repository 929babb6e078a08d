// Copies a Tree into a table node by node, so that it is never expanded.
#pragma once

#include "formats/macrocell/node_table.hpp"

namespace lifesax::formats {

// Leaves are of level 1 if `small_leaves` is set, as it must be for any state above 1, and else of
// level 3.
void copy_tree(const Tree& tree, bool small_leaves, NodeTable& table);

}  // namespace lifesax::formats
