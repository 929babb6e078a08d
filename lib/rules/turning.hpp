// What becomes of a rule when its pattern is turned, or loses its marks.
#pragma once

#include "base/motion.hpp"
#include "rules/rule.hpp"

namespace lifesax::grammar {

// Whether the text shows that the rule is not the same in every direction. A name never does.
bool has_direction(const RuleFacts& facts);

struct TurnedRule {
  std::string text;
  bool joins_edges_alike = true;  // False if no suffix can spell the grid as it has been turned.
};

// Gives the rule with its bounded grid turned. The text changes only if the grid does.
TurnedRule with_grid_turned(const RuleFacts& facts, base::Orientation way);

// Gives the rule that the live states follow, with its grid, for a rule that has marks.
std::string without_marks(const RuleFacts& facts);

}  // namespace lifesax::grammar
