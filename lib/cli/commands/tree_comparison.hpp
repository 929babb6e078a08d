// Which cells differ between two trees, found by walking their nodes and never listing their cells.
#pragma once

#include "cli/commands/comparison.hpp"

namespace lifesax::cli {

// Lists the runs of a tree, or gives nothing if there are more than `most`.
std::optional<std::vector<PlacedRun>> runs_of(const Tree& tree, std::uint64_t most);

// Gives nothing if that needs more than `max_memory` bytes. A shift that is no multiple of a large
// power of two costs the most, since the second tree must be cut into new squares.
std::optional<Difference> compare(const Tree& first, const Tree& second, Shift shift,
                                  std::uint64_t max_memory);

}  // namespace lifesax::cli
