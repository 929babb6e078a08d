// Makes a small pattern, spells it in one of the ways that people do, and puts it into other text.
// The text may well hide the pattern, or a part of it.
#pragma once

#include "support/harness.hpp"

namespace lifesax::fuzz {

struct HostedPattern {
  explicit HostedPattern(Choices& choices);

  std::string text;
  std::vector<Stretch> cells;  // with their box at the origin
  std::string rule;            // if the text states one
};

}  // namespace lifesax::fuzz
