// The public description of a rule, with its one spelling.
#include "rules/larger_than_life.hpp"

namespace lifesax {
namespace {

using rules::RuleFacts;

// Each count is followed by its letters in order, or by a minus and the others if that is shorter.
std::string spell_list(const rules::Arrangements& arrangements, unsigned neighbours) {
  std::string list;
  for (unsigned count = 0; count <= neighbours; ++count) {
    if (arrangements[count] == 0) continue;
    const std::string_view letters = rules::letters_for(count, neighbours);
    std::string included;
    std::string others;
    for (std::size_t place = 0; place < letters.size(); ++place)
      ((arrangements[count] >> place & 1) != 0 ? included : others) += letters[place];
    list += static_cast<char>('0' + count);
    if (!others.empty()) list += included.size() <= others.size() + 1 ? included : '-' + others;
  }
  return list;
}

// The last character of base64 has four bits to spare, which Golly clears.
std::string spell_map(const RuleFacts& facts) {
  std::string name = "MAP" + std::string{facts.table};
  const unsigned last_bit = (2U << facts.neighbours) - 1;
  name.back() = "AQgw"[(facts.map_gives_life(last_bit - 1) ? 2 : 0) +
                       (facts.map_gives_life(last_bit) ? 1 : 0)];
  return facts.family == RuleFamily::map ? name : name + '/' + std::to_string(facts.states);
}

// Gives nothing for a rule that is only a name.
std::string spell_unmarked(const RuleFacts& facts) {
  if (facts.family == RuleFamily::named) return "";
  if (facts.family == RuleFamily::larger_than_life) return rules::WideRule{facts}.spell();
  if (facts.family == RuleFamily::wolfram) {
    const std::size_t zeros = std::min(facts.table.find_first_not_of('0'), facts.table.size() - 1);
    return 'W' + std::string{facts.table.substr(zeros)};
  }
  if (!facts.births) return spell_map(facts);
  const std::string births = spell_list(*facts.births, facts.neighbours);
  const std::string survivals = spell_list(*facts.survivals, facts.neighbours);
  const char* const neighbourhood = facts.neighbours == 8 ? "" : facts.neighbours == 6 ? "H" : "V";
  if (facts.family == RuleFamily::generations)
    return survivals + '/' + births + '/' + std::to_string(facts.states) + neighbourhood;
  return 'B' + births + "/S" + survivals + neighbourhood;
}

std::string spell_marked(const RuleFacts& facts) {
  const std::optional<RuleFacts> base = rules::read_base(facts);
  if (!base || !(base->is_life_like() || base->family == RuleFamily::larger_than_life)) return "";
  const std::string name = spell_unmarked(*base);
  return (name == "B3/S23" ? "Life" : name) + (facts.family == RuleFamily::history ? "History"
                                               : facts.family == RuleFamily::super
                                                   ? "Super"
                                                   : "Investigator");
}

// Golly twists a Klein bottle's height unless told otherwise, and there only a shift's presence on
// an even side matters. It takes a torus's shift modulo the side.
std::string spell_side(const rules::GridSuffix& suffix, std::size_t side) {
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

std::string spell_rule(const RuleFacts& facts) {
  const std::string name = facts.has_marks() ? spell_marked(facts) : spell_unmarked(facts);
  std::string start = name.empty() ? std::string{facts.name()} : name;
  // Blanks among numbers say nothing, even if those are no valid rule.
  if (!facts.has_blanks)
    std::erase_if(start, [](char byte) { return byte == ' ' || byte == '\t'; });
  std::string as_written = start + std::string{facts.written_suffix()};
  // Golly drops a suffix that bounds nothing. After a name it stays, since it shows where that
  // ends.
  if (facts.bad_suffix || (!facts.grid && name.empty())) return as_written;
  const std::string respelled = start + (facts.grid ? rules::spell_grid(facts.suffix) : "");
  // A suffix that Golly refuses, such as `:S10,10`, does not become one that it takes.
  const bool hides_fault =
      !golly_takes_grid(facts) && golly_takes_grid(rules::read_rule(respelled));
  return hides_fault ? as_written : respelled;
}

}  // namespace

std::string rules::spell_grid(const GridSuffix& suffix) {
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
  return rules::is_alive(family, state);
}

RuleDescription describe_rule(std::string_view text) {
  const RuleFacts facts = rules::read_rule(text);
  return {facts.family, facts.neighbours,
          facts.states == 0 ? std::nullopt : std::optional{facts.states}, facts.grid,
          spell_rule(facts)};
}

}  // namespace lifesax
