// What the formats that list coordinates share.
#pragma once

#include "writer/encoder.hpp"

namespace lifesax::writer {

// Writes a line for each cell: x, the divider, and y.
std::unique_ptr<Encoder> make_pair_encoder(LimitedOutput& out, char divider,
                                           bool with_states = false);

}  // namespace lifesax::writer
