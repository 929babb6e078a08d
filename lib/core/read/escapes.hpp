// Tells Markdown's escapes from damage. What escapes a `*` or a `$` escapes all of them, so a
// backslash before only some is a bad byte.
#pragma once

#include "core/lines/piece.hpp"

namespace lifesax::core {

// How the `*` and `$` among some cells were spelled. Each set has a bit for each of the two.
struct Signs {
  static constexpr unsigned both = 3;

  // Looks at a piece up to any `!`.
  static Signs in(const Piece& piece);

  unsigned bare = 0;
  unsigned escaped = 0;
};

// Gives a retyped piece with nothing undone. The result points to `source`.
Piece as_typed(const Piece& piece, Source& source);

}  // namespace lifesax::core
