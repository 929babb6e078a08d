// lifelib numbers the states of some rules in its own way, and events have Golly's numbers.
#pragma once

#include "rules/rule.hpp"

namespace lifesax::formats {

class StateNumbering {
 public:
  void follow(const rules::RuleFacts& rule) {
    family_ = rule.family;
    states_ = rule.states;
  }

  // Gives nothing for a number that stands for no state.
  [[nodiscard]] std::optional<std::uint8_t> state_for(std::uint64_t number) const {
    if (is_lifelibs && family_ == RuleFamily::generations) {
      // The higher bits of a dying cell count down to its death.
      const std::uint64_t steps_left = number / 4 + 1;
      if (number % 4 == 2 && steps_left >= states_) return std::nullopt;
      number = number % 4 == 2 ? states_ - steps_left : number % 4;
    } else if (is_lifelibs && family_ == RuleFamily::history && number >= 3) {
      // Each bit is a layer: alive, ever alive, and then the marks.
      const std::uint64_t if_alive = (number & 4) != 0 ? 5 : 3;
      number = number == 3 ? 1 : number % 2 == 0 ? 4 : if_alive;
    }
    return number <= 255 ? std::optional{static_cast<std::uint8_t>(number)} : std::nullopt;
  }

  bool is_lifelibs = false;

 private:
  RuleFamily family_ = RuleFamily::named;
  unsigned states_ = 0;
};

}  // namespace lifesax::formats
