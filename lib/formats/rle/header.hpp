// The fields of an RLE header, such as `x = 3, y = 3, rule = B3/S23`.
#pragma once

#include "rules/rule.hpp"

namespace lifesax::formats {

struct RleHeader {
  // `two_states` says what the letters of a body mean, unless the header has a rule of its own.
  static RleHeader read(std::string_view line, bool two_states);

  std::optional<std::uint64_t> width;
  std::optional<std::uint64_t> height;
  std::optional<grammar::RuleFacts> rule;
  std::string_view body;         // cells on the header's own line
  bool body_is_unclear = false;  // where the rule ends and the cells start is a guess
};

}  // namespace lifesax::formats
