// Rules, in the spellings that files use. describe_rule is this with the one spelling added, which
// takes memory, so readers call this part alone.
#pragma once

#include <lifesax/rule.hpp>

#include <charconv>
#include <limits>

namespace lifesax::rules {

// Gives the largest value for digits that do not fit.
template <class Number>
Number number_in(std::string_view digits) {
  Number value = std::numeric_limits<Number>::max();
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

inline constexpr Rule::Masks conway{.birth = 1 << 3, .survival = 1 << 2 | 1 << 3};

// A bounded grid, with the twists and shifts of its edges. Each array has the width's first.
struct GridSuffix {
  BoundedGrid grid;
  std::array<bool, 2> is_twisted = {};
  std::array<std::int64_t, 2> shifts = {};
};

// Gives the one spelling of a grid, from its colon on.
std::string spell_grid(const GridSuffix& suffix);

// For each number of live neighbours, this has a bit for each of its arrangements that is included.
using Arrangements = std::array<std::uint16_t, 9>;

// Gives the letters of the arrangements of `count` among that many neighbours, in the order of
// their bits. A count with no letters has one arrangement.
std::string_view letters_for(unsigned count, unsigned neighbours);

struct RuleFacts {
  RuleFamily family = RuleFamily::named;
  std::string_view text;  // without any remark after the rule
  unsigned states = 0;    // This is 0 if the text does not tell.
  unsigned neighbours = 0;
  std::optional<Rule::Masks> masks;
  // These two are there for a rule that is given as births and survivals.
  std::optional<Arrangements> births;
  std::optional<Arrangements> survivals;
  std::string_view table;  // the base64 of a MAP, or the digits of Wolfram's number
  std::string_view base;   // the rule that the live states follow, if other states are marks

  std::optional<BoundedGrid> grid;
  GridSuffix suffix;
  bool bad_suffix = false;        // What follows the colon names no grid.
  bool is_malformed = false;      // It looks like births and survivals, but is none.
  bool has_blanks = false;        // It is a name of several words.
  bool needs_respelling = false;  // Golly knows the rule, but not in this spelling.

  // The text has these two parts, of which the second starts with its colon.
  [[nodiscard]] std::string_view name() const { return text.substr(0, text.find(':')); }
  [[nodiscard]] std::string_view written_suffix() const { return text.substr(name().size()); }
  [[nodiscard]] bool is_faulty() const { return is_malformed || bad_suffix; }
  // Whether Golly runs it with its algorithms for two states, so that Life 1.05 can hold it.
  [[nodiscard]] bool is_life_like() const {
    return family == RuleFamily::totalistic || family == RuleFamily::non_totalistic ||
           family == RuleFamily::map || family == RuleFamily::wolfram;
  }
  // Whether the capitals of RLE stand for states under it.
  [[nodiscard]] bool has_state_letters() const { return !is_life_like() && !is_malformed; }
  [[nodiscard]] bool has_marks() const { return !base.empty(); }
  // Gives a MAP's bit for one arrangement of a cell and its neighbours.
  [[nodiscard]] bool map_gives_life(unsigned arrangement) const {
    constexpr std::string_view base64 =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    return (base64.find(table[arrangement / 6]) & 32U >> arrangement % 6) != 0;
  }
  [[nodiscard]] std::uint8_t highest_state() const {
    return static_cast<std::uint8_t>(states == 0 ? 255 : states - 1);
  }
};

// Reads a rule of any family, and then any suffix such as `:T20,20`. Unlike the other grammars, it
// needs no padding after the text.
RuleFacts read_rule(std::string_view written);

// Gives the rule that stands before an ending such as `History`, unless that is only a name.
std::optional<RuleFacts> read_base(const RuleFacts& marked);

// Whether Golly takes the rule's suffix, which is so if there is none.
bool golly_takes_grid(const RuleFacts& facts);

// Whether there is a rule, and cells may have states above 1 under it.
inline bool allows_states(std::string_view text) {
  return !text.empty() && read_rule(text).has_state_letters();
}

constexpr bool is_alive(RuleFamily family, unsigned state) {
  if (family == RuleFamily::investigator) return state == 1;
  const bool has_marks = family == RuleFamily::history || family == RuleFamily::super;
  return has_marks ? state % 2 == 1 : state != 0;
}

}  // namespace lifesax::rules
