// From a cell to its bytes, and back.
#pragma once

#include "link.hpp"

#include <optional>

namespace lifesax::explorer {

// The live cell of the area that is nearest to its middle, or else a dead one that has a byte.
std::optional<Link> link_in(Index& index, const Area& area);

std::optional<Link> link_at(Index& index, std::uint32_t offset);

// 1 for each byte from `offset` on that spells a live cell.
std::vector<std::uint8_t> live_bytes(Index& index, std::uint32_t offset, std::uint32_t size);

}  // namespace lifesax::explorer
