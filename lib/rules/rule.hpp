// Rules, in the spellings that files use.
#pragma once

#include <lifesax/events.hpp>

namespace lifesax::grammar {

inline constexpr Rule::Masks conway{.birth = 1 << 3, .survival = 1 << 2 | 1 << 3};

struct RuleFacts {
  enum class Family : std::uint8_t {
    named,       // defined elsewhere, so it may have any number of states
    two_states,  // births and survivals in any neighbourhood, or a MAP
    malformed,   // looks like births and survivals, but is none
  };

  Family family = Family::named;
  std::string_view text;  // without any remark after the rule
  std::optional<Rule::Masks> masks;
  std::optional<BoundedGrid> grid;
  bool bad_suffix = false;  // what follows the colon names no grid

  [[nodiscard]] bool is_faulty() const { return family == Family::malformed || bad_suffix; }
};

// Reads `23/3`, `B3/S23`, `Life`, `B2-a/S12`, `B2/S34H`, `MAP…` or a name, then any suffix such as
// `:T20,20`. Unlike the other grammars, it needs no padding after the text.
RuleFacts read_rule(std::string_view written);

// Whether a rule is a name, under which cells may have states above 1.
inline bool allows_states(std::string_view text) {
  return !text.empty() && read_rule(text).family == RuleFacts::Family::named;
}

// The even states of a rule such as `LifeHistory` or `B36/S23Super` are only marks. This gives the
// rule that its odd states follow, without any suffix, and gives nothing for any other rule.
std::optional<std::string_view> base_of_marked_rule(std::string_view written);

}  // namespace lifesax::grammar
