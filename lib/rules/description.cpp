// The public description of a rule, with its one spelling.
#include "rules/rule.hpp"

#include <bit>

namespace lifesax {
namespace {

using grammar::RuleFacts;

// Each count is followed by its letters in order, or by a minus and the others if that is shorter.
std::string spell_list(const grammar::Arrangements& arrangements, unsigned neighbours) {
  std::string list;
  for (unsigned count = 0; count <= neighbours; ++count) {
    if (arrangements[count] == 0) continue;
    const std::string_view letters = grammar::letters_for(count, neighbours);
    std::string included;
    std::string others;
    for (std::size_t place = 0; place < letters.size(); ++place)
      ((arrangements[count] >> place & 1) != 0 ? included : others) += letters[place];
    list += static_cast<char>('0' + count);
    if (!others.empty()) list += included.size() <= others.size() + 1 ? included : '-' + others;
  }
  return list;
}

std::string spell_name(const RuleFacts& facts) {
  if (!facts.births) {
    const std::string_view digits = facts.table.substr(std::min(
        facts.table.find_first_not_of('0'), std::max<std::size_t>(facts.table.size(), 1) - 1));
    if (facts.family == RuleFamily::wolfram) return 'W' + std::string{digits};
    return std::string{facts.text.substr(0, facts.text.find(':'))};
  }
  const std::string births = spell_list(*facts.births, facts.neighbours);
  const std::string survivals = spell_list(*facts.survivals, facts.neighbours);
  const char* const neighbourhood = facts.neighbours == 8 ? "" : facts.neighbours == 6 ? "H" : "V";
  if (facts.family == RuleFamily::generations)
    return survivals + '/' + births + '/' + std::to_string(facts.states) + neighbourhood;
  return 'B' + births + "/S" + survivals + neighbourhood;
}

// Golly twists a Klein bottle's height unless told otherwise, and there only a shift's presence on
// an even side matters. It takes a torus's shift modulo the side.
std::string spell_side(const grammar::GridSuffix& suffix, std::size_t side) {
  const std::uint64_t cells = side == 0 ? suffix.grid.width : suffix.grid.height;
  const std::int64_t shift = suffix.shifts[side];
  const auto steps = static_cast<std::uint64_t>(shift < 0 ? -shift : shift);
  const std::uint64_t remainder = cells == 0 ? steps : steps % cells;
  const std::string length = std::to_string(cells);
  if (suffix.grid.topology == 'K' &&
      (suffix.is_twisted[side] || (side == 1 && !suffix.is_twisted[0])))
    return length + (remainder != 0 && cells % 2 == 0 ? "*+1" : "*");
  const std::string twist = suffix.is_twisted[side] ? "*" : "";
  return length + twist +
         (remainder == 0 ? "" : (shift < 0 ? '-' : '+') + std::to_string(remainder));
}

std::string spell_suffix(const RuleFacts& facts) {
  // Golly drops a suffix that bounds nothing. After a name it stays, since it shows where that
  // ends.
  const std::string_view written =
      facts.text.substr(std::min(facts.text.find(':'), facts.text.size()));
  const bool is_dropped = !facts.bad_suffix && (facts.births || !facts.table.empty());
  if (!facts.grid) return is_dropped ? "" : std::string{written};
  return grammar::spell_grid(facts.suffix);
}

// Gives whether a dead cell is born among no neighbours, and whether a live one survives among all.
std::pair<bool, bool> extremes_of(const RuleFacts& facts) {
  if (facts.births) return {(*facts.births)[0] != 0, (*facts.survivals)[facts.neighbours] != 0};
  if (facts.neighbours == 0) return {false, false};
  return {facts.map_gives_life(0), facts.map_gives_life((2U << facts.neighbours) - 1)};
}

}  // namespace

std::string grammar::spell_grid(const GridSuffix& suffix) {
  const std::string width = spell_side(suffix, 0);
  const std::string height = spell_side(suffix, 1);
  const bool is_sphere = suffix.grid.topology == 'S' && height == std::to_string(suffix.grid.width);
  return std::string{':', suffix.grid.topology} + width + (is_sphere ? "" : ',' + height);
}

std::string_view name(RuleFamily family) noexcept {
  constexpr auto names = std::to_array<std::string_view>(
      {"named", "totalistic", "non_totalistic", "generations", "map", "larger_than_life", "wolfram",
       "history", "super", "investigator"});
  const auto index = static_cast<std::size_t>(family);
  return index < names.size() ? names[index] : "unknown";
}

bool RuleDescription::is_alive(std::uint8_t state) const noexcept {
  return grammar::is_alive(family, state);
}

RuleDescription describe_rule(std::string_view text) {
  const RuleFacts facts = grammar::read_rule(text);
  return {facts.family, facts.neighbours,
          facts.states == 0 ? std::nullopt : std::optional{facts.states}, facts.grid,
          spell_name(facts) + spell_suffix(facts)};
}

std::string_view why_golly_refuses(std::string_view rule, Format format) {
  if (format != Format::rle && format != Format::macrocell && format != Format::life105) return "";
  const RuleFacts facts = grammar::read_rule(rule);
  // Life 1.05 is written without any other rule.
  if (format == Format::life105 && !facts.is_life_like()) return "";
  const auto [has_b0, survives_among_all] = extremes_of(facts);
  if (facts.has_blanks) return "the rule's name has blanks in it";
  if (facts.is_faulty()) return "the rule is not valid";
  if (facts.family == RuleFamily::non_totalistic && facts.neighbours != 8)
    return "it has no non-totalistic rules on a hexagonal grid";
  if (facts.family == RuleFamily::generations && has_b0) return "it has no Generations with B0";
  if (format != Format::macrocell) return "";
  if (facts.family == RuleFamily::larger_than_life)
    return "it reads no macrocell under Larger than Life; write RLE";
  return has_b0 && !survives_among_all ? "it reads no macrocell under this rule with B0; write RLE"
                                       : "";
}

}  // namespace lifesax
