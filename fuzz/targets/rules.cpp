// Describing a rule's one spelling gives the same description, and the naive reader agrees with it.
#include "model/model.hpp"
#include "rules/turning.hpp"
#include "support/harness.hpp"
#include "targets.hpp"

namespace lifesax::fuzz {
namespace {

void check_rule(std::string_view text) {
  const RuleDescription rule = describe_rule(text);
  const RuleDescription again = describe_rule(rule.canonical);
  require(std::tie(again.family, again.neighbours, again.states, again.grid, again.canonical) ==
              std::tie(rule.family, rule.neighbours, rule.states, rule.grid, rule.canonical),
          "the one spelling has the same description");
  require(name(rule.family) != "unknown" && !rule.is_alive(0) && rule.is_alive(1),
          "a rule has a family, and state 1 is alive under it");
  require(rule.states.value_or(0) == naive::rule_in(text).states, "the model agrees on the states");
  const rules::RuleFacts facts = rules::read_rule(text);
  const rules::RuleFacts spelled = rules::read_rule(rule.canonical);
  require(rules::has_direction(facts) == rules::has_direction(spelled) &&
              rules::tiling_of(facts) == rules::tiling_of(spelled),
          "the one spelling has the same symmetry");
  for (const core::FormatRow& info : core::format_table().rows) {
    require(why_golly_refuses(text, info.format).empty() ==
                why_golly_refuses(rule.canonical, info.format).empty(),
            "Golly takes a rule in each spelling that is written, or in none");
  }
}

}  // namespace

// Each line is taken for a rule, and so is the rule of the input as a pattern file.
void rules(std::string_view input) {
  Summarizer summarizer;
  parse_whole(input, summarizer);
  check_rule(summarizer.summary().rule);
  for (std::string_view rest = input.substr(0, 4096); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    check_rule(line);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

}  // namespace lifesax::fuzz
