// What Golly 5 refuses.
#include "rules/grammar.hpp"
#include "rules/larger_than_life.hpp"

namespace lifesax {
namespace {

namespace syntax = rules::syntax;
using rules::RuleFacts;

constexpr std::string_view rule_of_other_program =
    "it lacks this kind of rule, which only programs such as LifeViewer, lifelib or MCell have";

// Gives whether a dead cell is born among no neighbours, and whether a live one survives among all.
std::pair<bool, bool> extremes_of(const RuleFacts& facts) {
  if (facts.births) return {(*facts.births)[0] != 0, (*facts.survivals)[facts.neighbours] != 0};
  if (facts.neighbours == 0) return {false, false};
  return {facts.map_gives_life(0), facts.map_gives_life((2U << facts.neighbours) - 1)};
}

// Under such a rule the whole plane comes alive and dies in turn, which only QuickLife can follow.
bool flashes(const RuleFacts& facts) { return extremes_of(facts) == std::pair{true, false}; }

// Golly looks for a file with the rule's name, and no such file has these bytes in its name.
bool is_of_other_program(std::string_view name) {
  return name.find_first_of("/,;|") != std::string_view::npos ||
         grammar::matches(name, syntax::triangular | syntax::tripod | syntax::of_lifelib);
}

std::string_view fault_of_unmarked(const RuleFacts& facts) {
  if (facts.family == RuleFamily::named)
    return is_of_other_program(facts.name()) ? rule_of_other_program : "";
  if (facts.family == RuleFamily::non_totalistic && facts.neighbours != 8)
    return "it has no non-totalistic rules on a hexagonal grid";
  if (facts.family == RuleFamily::generations && extremes_of(facts).first)
    return "it has no Generations with B0";
  if (facts.family == RuleFamily::wolfram) {
    const auto number = rules::number_in<unsigned>(facts.table);
    if (number > 254 || number % 2 != 0) return "it has only the even rules of Wolfram, up to 254";
  }
  if (facts.family == RuleFamily::larger_than_life && !rules::WideRule{facts}.is_valid_in_golly())
    return "it lacks the rule's range, its neighbourhood, or one of its counts";
  return "";
}

std::string_view fault_of_marked(const RuleFacts& facts) {
  const std::optional<RuleFacts> base = rules::read_base(facts);
  if (!base) return is_of_other_program(facts.name()) ? rule_of_other_program : "";
  if (!base->is_life_like() || base->family == RuleFamily::wolfram) return rule_of_other_program;
  return flashes(*base) ? "it has no marks under this rule with B0" : fault_of_unmarked(*base);
}

}  // namespace

bool rules::golly_takes_grid(const RuleFacts& facts) {
  const std::string_view written = facts.written_suffix();
  if (written.empty() || facts.bad_suffix) return written.empty();
  const auto& [grid, is_twisted, shifts] = facts.suffix;
  const std::size_t comma = written.find(',');
  const std::array has_shift{written.find_first_of("+-") < comma,
                             written.find_first_of("+-", comma) != std::string_view::npos};
  const bool is_closed = grid.width != 0 && grid.height != 0;
  const bool has_twist = is_twisted[0] || is_twisted[1];
  const bool is_plain = !has_twist && !has_shift[0] && !has_shift[1];
  if (facts.family == RuleFamily::larger_than_life)
    return is_plain && (grid.topology == 'T' || grid.topology == 'P');

  // A shift by the whole length of its side is none.
  const auto moves = [](std::int64_t shift, std::uint64_t side) {
    return side == 0 || static_cast<std::uint64_t>(shift < 0 ? -shift : shift) % side != 0;
  };
  const bool shifts_width = has_shift[0] && moves(shifts[0], grid.width);
  const bool shifts_height = has_shift[1] && moves(shifts[1], grid.height);
  if ((shifts_width && has_shift[1]) || ((shifts_width || shifts_height) && !is_closed))
    return false;
  if (grid.topology == 'T') return !has_twist;
  if (grid.topology == 'K') {
    return is_closed && !(is_twisted[0] && is_twisted[1]) && (is_twisted[0] || !has_shift[0]) &&
           (is_twisted[1] || !has_shift[1]);
  }
  if (grid.topology == 'S' && comma != std::string_view::npos) return false;
  return is_plain && (is_closed || grid.topology == 'P');
}

std::string_view why_golly_refuses(std::string_view rule, Format format) {
  if (format != Format::rle && format != Format::macrocell && format != Format::life105) return "";
  const RuleFacts facts = rules::read_rule(rule);
  // Life 1.05 is written without any other rule.
  if (format == Format::life105 && !facts.is_life_like()) return "";
  if (facts.has_blanks) return "the rule's name has blanks in it";
  if (facts.is_faulty()) return "the rule is not valid";
  const std::string_view fault =
      facts.has_marks() ? fault_of_marked(facts) : fault_of_unmarked(facts);
  if (!fault.empty()) return fault;
  if (!rules::golly_takes_grid(facts)) return "it has no such bounded grid under this rule";
  if (format != Format::macrocell) return "";
  if (facts.family == RuleFamily::larger_than_life)
    return "it reads no macrocell under Larger than Life; write RLE";
  return flashes(facts) ? "it reads no macrocell under this rule with B0; write RLE" : "";
}

}  // namespace lifesax
