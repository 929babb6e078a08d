// From a cell to its bytes, and back.
#pragma once

#include "link.hpp"

#include <optional>

namespace lifesax::explorer {

// The live cell of the area that is nearest to its middle, or else a dead one that has a byte.
std::optional<Link> link_in(Index& index, const Area& area);

// Gives the first of the cells that this byte spells.
std::optional<Link> link_at(Index& index, std::uint32_t offset);

// Gives the last cell before this byte or the first after it, whichever is nearer in the file.
std::optional<Link> link_near(Index& index, std::uint32_t offset);

// Gives the cells of a link's bytes that lie outside its own run.
std::vector<Area> other_cells_of(Index& index, const Link& link);

// 1 for each byte from `offset` on that spells a live cell.
std::vector<std::uint8_t> live_bytes(Index& index, std::uint32_t offset, std::uint32_t size);

}  // namespace lifesax::explorer
