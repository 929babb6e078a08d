// What becomes of a rule when its pattern is turned, or loses its marks.
#pragma once

#include "base/motion.hpp"
#include "rules/rule.hpp"

namespace lifesax::rules {

// Whether the text shows that the rule is not the same in every direction. A name never does.
bool has_direction(const RuleFacts& facts);

// How a rule divides the plane. Triangles point up and down in turn, and blocks are two by two.
enum class Tiling : std::uint8_t { squares, triangles, blocks };

Tiling tiling_of(const RuleFacts& facts);

// Whether a move takes each cell to a place of its own kind.
inline bool keeps_tiling(Tiling tiling, base::WidePoint move) {
  if (tiling == Tiling::blocks) return move.x % 2 == 0 && move.y % 2 == 0;
  return tiling == Tiling::squares || (move.x + move.y) % 2 == 0;
}

struct TurnedRule {
  std::string text;
  bool joins_edges_alike = true;  // False if no suffix can spell the grid as it has been turned.
};

// Gives the rule with its bounded grid turned. The text changes only if the grid does.
TurnedRule with_grid_turned(const RuleFacts& facts, base::Orientation way);

// Gives the rule that the live states follow, with its grid, for a rule that has marks. If its name
// does not tell that, this is the rule itself, which runs those states just as well.
std::string without_marks(const RuleFacts& facts);

}  // namespace lifesax::rules
