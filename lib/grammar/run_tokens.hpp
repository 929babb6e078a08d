// What the grammar of a run-length format tells a RunReader, or asks of it.
#pragma once

#include "grammar/grammar.hpp"

namespace lifesax::grammar::runs {

// Each comes with the Text that it matched.
struct Digits {};  // of a count, which go on from any just before
struct Dead {};
struct Live {};
struct NextRow {};
struct OddDead {};  // in an unusual spelling, as is OddLive
struct OddLive {};
template <char first>
struct Prefix {
};  // adds 24 to the next state if it is the letter `first`, 48 if the next, and so on
struct State {};  // `A` to `X`, for 1 to 24
struct BadCell {};

inline constexpr auto state_letter = omit[x3::char_('A', 'X')];

}  // namespace lifesax::grammar::runs
