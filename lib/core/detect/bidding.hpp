// Takes the formats' bids for an input, and picks the strongest.
#pragma once

#include "core/detect/sample.hpp"

namespace lifesax::core {

Bid winning_bid(const Sample& sample);

}  // namespace lifesax::core
