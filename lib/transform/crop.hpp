// The filter behind Options::region.
#pragma once

#include <lifesax/filter.hpp>

#include <memory>

namespace lifesax::transform {

// The filter cuts runs short, clears the bits of rows, and crops a tree without expanding it. All
// other events go on as they are.
std::unique_ptr<Filter> make_crop(Sink& next, const Box& region);

}  // namespace lifesax::transform
