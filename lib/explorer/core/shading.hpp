// Pictures of any part of the plane, at any scale.
#pragma once

#include "index.hpp"
#include "squares.hpp"

namespace lifesax::explorer {

// Each pixel is 2^shift cells a side, and pixel (0, 0) holds the area's upper-left cell.
// Gives one opacity a pixel, row by row.
std::vector<std::uint8_t> shade(Index& index, const Squares& squares, const Area& area,
                                unsigned shift);

}  // namespace lifesax::explorer
