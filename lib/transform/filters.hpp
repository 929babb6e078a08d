// The filters behind Options::region and Options::transform.
#pragma once

#include <lifesax/filter.hpp>
#include <lifesax/summary.hpp>

namespace lifesax::transform {

// A crop cuts runs short, clears the bits of rows, and crops a tree without expanding it. All other
// events go on as they are.
std::unique_ptr<Filter> make_crop(Sink& next, const Box& region);

// A transformer keeps states and text. Rows go on as runs, and a tree as a tree, whose leaves each
// have the span of one that they were made from. Blocks and nodes tell how the file lays its cells
// out, so they do not go on. A pattern that needs more than `max_runs` single runs is refused.
std::unique_ptr<Filter> make_transformer(Sink& next, const Transform& transform,
                                         std::uint64_t max_runs);

// Gives the rule as the transform leaves it, with the notes that the transform earns under it.
Summary rule_after(const Transform& transform, const std::string& rule);

}  // namespace lifesax::transform
