// From a cell to its bytes, and back.
#pragma once

#include "index.hpp"

#include <optional>

namespace lifesax::explorer {

// Cells side by side, and the bytes that spell them.
struct Link {
  std::int64_t x = 0;  // the cell that was asked for, or the first of a run
  std::int64_t y = 0;
  std::int64_t left = 0;
  std::int64_t right = 0;
  std::uint32_t offset = 0;
  std::uint32_t bytes = 0;
  bool alive = false;
};

// The file's first live cell in the area, or else its first dead one that has a byte.
std::optional<Link> link_in(Index& index, const Area& area);

std::optional<Link> link_at(Index& index, std::uint32_t offset);

// 1 for each byte from `offset` on that spells a live cell.
std::vector<std::uint8_t> live_bytes(Index& index, std::uint32_t offset, std::uint32_t size);

}  // namespace lifesax::explorer
