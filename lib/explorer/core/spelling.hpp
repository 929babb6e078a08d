// Which bytes spell a cell, where that is not just the span of its event. The parser has said what
// the cells are, so these only look for their places in the text.
#pragma once

#include "link.hpp"

#include <string_view>

namespace lifesax::explorer {

// An RLE run's span has only the part of its count that is on its own line. This adds the rest.
void add_start_of_count(std::string_view text, Link& link);
// Gives the offset of the first byte from this one on that cannot be a part of such a count.
std::uint32_t end_of_count(std::string_view text, std::uint32_t offset);

// A live cell of a leaf, counted from the leaf's corner, and its bytes in the file.
struct LeafCell {
  unsigned x;
  unsigned y;
  std::uint32_t offset;
  std::uint32_t bytes;
};

// Gives none for a damaged line whose marks are not just those of its cells.
std::vector<LeafCell> cells_in_line(std::string_view text, const Node& leaf);

}  // namespace lifesax::explorer
