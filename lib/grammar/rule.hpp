// Birth and survival rules, in the spellings that files use.
#pragma once

#include <lifesax/events.hpp>

namespace lifesax::grammar {

inline constexpr Rule::Masks conway{.birth = 1 << 3, .survival = 1 << 2 | 1 << 3};

// The masks of `23/3`, `B3/S23`, `S23/B3` or `B3`, with any `:T20,20` suffix. Nothing otherwise.
std::optional<Rule::Masks> read_rule(std::string_view text);

}  // namespace lifesax::grammar
