/// What the text of a rule tells. lifesax does not run rules, and keeps no table of their names.
#pragma once

#include <lifesax/events.hpp>

#include <string>

namespace lifesax {

enum class RuleFamily : std::uint8_t {
  named,             ///< defined elsewhere, or not understood
  totalistic,        ///< `B3/S23`, `B2/S34H`
  non_totalistic,    ///< `B2-a/S12`
  generations,       ///< `345/2/4`, or a MAP with a count of states
  map,               ///< `MAP` and base64
  larger_than_life,  ///< `R2,C5,M1,S2..3,B3..3,NM`, or HROT's `R2,C2,S6-9,B7-8`
  wolfram,           ///< `W30`
  history,           ///< a name that ends in `History`; the next two are named likewise
  super,
  investigator,
};

/// The enumerator's own spelling. Static and NUL-terminated.
LIFESAX_API std::string_view name(RuleFamily family) noexcept;

/// Later versions may add members.
struct RuleDescription {
  RuleFamily family = RuleFamily::named;
  /// The neighbours that are counted or looked at: 8, 6 or 4, or 0 if the family does not say.
  unsigned neighbours = 0;
  std::optional<unsigned> states;  ///< the dead one included; absent if the text does not tell
  std::optional<BoundedGrid> grid;
  /// The rule's one spelling, with any grid, which is Golly's for every family that it knows.
  std::string canonical;

  /// Gives false for state 0, and for a state that only marks where cells have been.
  [[nodiscard]] LIFESAX_API bool is_alive(std::uint8_t state) const noexcept;
};

/// Describes any text, after dropping a remark that follows the rule.
LIFESAX_API RuleDescription describe_rule(std::string_view text);

/// Says why Golly 5 would refuse a file that lifesax writes in this format under this rule, or
/// gives nothing. It is static text. Golly also needs the table of a rule that is only a name.
LIFESAX_API std::string_view why_golly_refuses(std::string_view rule, Format format);

}  // namespace lifesax
