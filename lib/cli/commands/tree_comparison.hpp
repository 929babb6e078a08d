// Which cells differ between two trees, found by walking their nodes and never listing their cells.
#pragma once

#include "cli/commands/kept_tree.hpp"

namespace lifesax::cli {

// Gives nothing if that needs more than `max_memory` bytes. A shift that is no multiple of a large
// power of two costs the most, since the second tree must be cut into new squares.
std::optional<Difference> compare(const KeptTree& first, const KeptTree& second, Shift shift,
                                  std::uint64_t max_memory);

}  // namespace lifesax::cli
