#include "grammar/rule.hpp"

#include "grammar/common.hpp"

namespace lifesax::grammar {
namespace {

struct BirthFirst {};     // (Text, Text)
struct SurvivalFirst {};  // (Text, Text)

constexpr auto neighbours = text(*x3::char_('0', '8'));
constexpr auto birth = keyword("b") >> neighbours;
constexpr auto survival = keyword("s") >> neighbours;
constexpr auto slash = indent >> '/' >> indent;
constexpr auto end_of_rule = eoi | ':';

constexpr auto rule = (neighbours >> slash >> neighbours >> end_of_rule)[emit<SurvivalFirst>]  //
                      | (birth >> -slash >> survival >> end_of_rule)[emit<BirthFirst>]         //
                      | (survival >> -slash >> birth >> end_of_rule)[emit<SurvivalFirst>]      //
                      | (birth >> -slash >> end_of_rule)[emit<BirthFirst>];

std::uint16_t mask_of(Text digits) {
  unsigned mask = 0;
  for (const char count : digits.view) mask |= 1U << (count - '0');
  return static_cast<std::uint16_t>(mask);
}

struct RuleReader {
  std::optional<Rule::Masks> masks;

  void on(BirthFirst, Text born, Text survives = {}) { masks = {mask_of(born), mask_of(survives)}; }
  void on(SurvivalFirst, Text survives, Text born) { on(BirthFirst{}, born, survives); }
};

}  // namespace

std::optional<Rule::Masks> read_rule(std::string_view text) {
  RuleReader reader;
  match(text, rule, reader);
  return reader.masks;
}

}  // namespace lifesax::grammar
