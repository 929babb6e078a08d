// Which state a picture shows where cells of several lie in one pixel.
#pragma once

#include <lifesax/rule.hpp>

namespace lifesax::base {

// A state that is alive shows over one that is only a mark, and among equals the lower shows.
class StateOrder {
 public:
  explicit StateOrder(const RuleDescription& rule = {}) {
    std::uint8_t rank = 255;
    for (const bool is_alive : {true, false}) {
      for (std::uint8_t state = 1; state != 0; ++state) {
        if (rule.is_alive(state) != is_alive) continue;
        states_[rank] = state;
        ranks_[state] = rank--;
      }
    }
  }

  // The higher rank shows, and only state 0 has rank 0.
  [[nodiscard]] std::uint8_t rank_of(unsigned state) const { return ranks_[state]; }
  [[nodiscard]] std::uint8_t state_of(std::uint8_t rank) const { return states_[rank]; }
  [[nodiscard]] std::uint8_t shown(std::uint8_t a, std::uint8_t b) const {
    return ranks_[a] >= ranks_[b] ? a : b;
  }

 private:
  std::array<std::uint8_t, 256> ranks_{};
  std::array<std::uint8_t, 256> states_{};
};

}  // namespace lifesax::base
