// A copy of a macrocell tree that outlasts its parser, with the place of each leaf in its file.
#pragma once

#include "cli/commands/comparison.hpp"

#include <lifesax/tree.hpp>

namespace lifesax::cli {

class KeptTree {
 public:
  // A node as in Node, but smaller. A leaf of level 3 has its cells in its first two quarters.
  struct Square {
    std::array<std::uint32_t, 4> quarters;
    std::uint64_t offset;
    std::uint64_t line;
    std::uint32_t level;
    bool is_leaf;

    // Gives the state of a cell of a leaf.
    [[nodiscard]] std::uint8_t state_at(unsigned x, unsigned y) const {
      return static_cast<std::uint8_t>(level == 1 ? quarters[2 * y + x]
                                                  : quarters[y / 4] >> (y % 4 * 8 + x) & 1);
    }
  };

  explicit KeptTree(const Tree& tree);

  // These are as in Tree. Square 0 is the empty one.
  [[nodiscard]] std::uint32_t root() const {
    return static_cast<std::uint32_t>(squares_.size() - 1);
  }
  [[nodiscard]] unsigned level() const { return level_; }
  [[nodiscard]] const Square& square(std::uint32_t number) const { return squares_[number]; }

  // Gives a run of just that cell, if it is alive.
  [[nodiscard]] std::optional<PlacedRun> cell_at(Wide x, Wide y) const;
  // Gives the runs in no order, or nothing if there are more than `most`.
  [[nodiscard]] std::optional<std::vector<PlacedRun>> runs(std::uint64_t most) const;

 private:
  bool add_runs(std::uint32_t number, Wide left, Wide top, std::uint64_t most,
                std::vector<PlacedRun>& runs) const;

  std::vector<Square> squares_{Square{}};
  unsigned level_;
  std::uint64_t population_;
};

}  // namespace lifesax::cli
