// The kinds of file that are known, but cannot be read.
#pragma once

#include "core/format.hpp"

namespace lifesax::formats {

// A bid with no format, and a message that says what the input is and what to do about it.
core::Bid bid_to_refuse(const core::Sample& sample);

}  // namespace lifesax::formats
