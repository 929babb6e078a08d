// Counts the cells of each state in each pixel, to find the commonest.
#pragma once

#include <cstdint>
#include <vector>

namespace lifesax::explorer {

// Most pixels have few states, so each has a list of only its own.
class Tallies {
 public:
  explicit Tallies(std::size_t pixels) : latest_(pixels) {}

  void add(std::size_t pixel, std::uint8_t state, float cells) {
    std::uint32_t at = latest_[pixel];
    while (at != 0 && all_[at].state != state) at = all_[at].earlier;
    if (at != 0) {
      all_[at].cells += cells;
    } else if (all_.size() < max_tallies || latest_[pixel] == 0) {
      all_.push_back({cells, latest_[pixel], state});
      latest_[pixel] = static_cast<std::uint32_t>(all_.size() - 1);
    }
  }

  // Gives each pixel's commonest state, or 0 if it has no cell. A tie goes to the earlier state.
  [[nodiscard]] std::vector<std::uint8_t> commonest() const {
    std::vector<std::uint8_t> states;
    states.reserve(latest_.size());
    for (const std::uint32_t latest : latest_) {
      Tally most;
      for (std::uint32_t at = latest; at != 0; at = all_[at].earlier) {
        if (all_[at].cells >= most.cells) most = all_[at];
      }
      states.push_back(most.state);
    }
    return states;
  }

 private:
  // This bounds the memory. It is a dozen states in every pixel of a large picture.
  static constexpr std::size_t max_tallies = 1 << 24;

  struct Tally {
    float cells = 0;
    std::uint32_t earlier = 0;  // the next of its pixel's list, which 0 ends
    std::uint8_t state = 0;
  };

  std::vector<std::uint32_t> latest_;
  std::vector<Tally> all_{Tally{}};
};

}  // namespace lifesax::explorer
