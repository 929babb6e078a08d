// Pictures of any part of the plane, at any scale.
#pragma once

#include "index.hpp"
#include "squares.hpp"

namespace lifesax::explorer {

// Row by row, a byte a pixel.
struct Picture {
  std::vector<std::uint8_t> opacities;
  std::vector<std::uint8_t> states;  // the commonest in each pixel; empty if all are 1
};

// Each pixel is 2^shift cells a side, and pixel (0, 0) holds the area's upper-left cell.
Picture shade(Index& index, const Squares& squares, const Area& area, unsigned shift);

}  // namespace lifesax::explorer
