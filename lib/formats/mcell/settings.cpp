#include "formats/mcell/settings.hpp"

#include "rules/rule.hpp"

#include <charconv>

namespace lifesax::formats {
namespace {

// Two of MCell's tables of rules that Golly knows by their starts.
constexpr std::string_view life_table = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";
constexpr std::string_view history_table =
    "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

}  // namespace

McellSettings::McellSettings() { rule_.reserve(longest_rule + 64); }

bool McellSettings::add_to_rule(std::string_view part) {
  if (closed_) return true;
  closed_ = rule_.size() + part.size() > longest_rule;
  if (closed_) {
    rule_.clear();
  } else {
    rule_ += part;
  }
  return !closed_;
}

void McellSettings::set_golly_rule(std::string_view name) {
  rule_ = name;
  closed_ = true;
}

std::string_view McellSettings::finish_rule() {
  if (rule_.starts_with(history_table)) {
    extended_history_ = rule_.size() > history_table.size();
    rule_ = "LifeHistory";
  } else if (rule_ == life_table || (rule_.empty() && board)) {
    rule_ = "B3/S23";
  }
  rule_.resize(rules::read_rule(rule_).text.size());
  const rules::RuleFacts facts = rules::read_rule(rule_);
  states_ = facts.is_malformed ? 2U : facts.highest_state() + 1U;
  if (!board || rule_.find(':') != std::string::npos) return rule_;

  const auto append = [&](std::string_view before, std::uint64_t number) {
    std::array<char, 20> digits{};
    (rule_ += before)
        .append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  };
  append(wraps ? ":T" : ":P", board->width);
  append(",", board->height);
  return rule_;
}

std::array<std::uint8_t, 256> McellSettings::states() const {
  std::array<std::uint8_t, 256> states{};
  // MCell colours cells with states that the rule does not have. They are simply alive.
  for (std::uint32_t state = 1; state < states.size(); ++state)
    states[state] = static_cast<std::uint8_t>(state < states_ ? state : 1);
  // The longer table of LifeHistory numbers its marks in another order.
  if (extended_history_) {
    std::swap(states[3], states[5]);
    states[8] = 4;
  }
  return states;
}

}  // namespace lifesax::formats
