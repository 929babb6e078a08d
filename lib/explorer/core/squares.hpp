// A macrocell tree, kept as its squares, since its cells may be far too many to list.
#pragma once

#include "index.hpp"

#include <functional>

namespace lifesax::explorer {

class Squares {
 public:
  // Takes a live cell with the line of its leaf, or the upper-left cell of a whole square.
  using Visit = std::function<bool(Point place, std::uint64_t live, const Span& line)>;

  Squares() = default;
  explicit Squares(const Tree& tree);

  // Visits what is alive in the area, for as long as `visit` returns true. Squares of up to
  // 2^whole_level cells a side come whole, if they are larger than leaves.
  void for_each_in(const Area& area, unsigned whole_level, const Visit& visit) const;

  // A live cell of the area, found in a bounded time, and the line of its leaf.
  [[nodiscard]] std::optional<std::pair<Point, Span>> any_in(const Area& area) const;

 private:
  struct Walk;

  struct Square {
    Node node;
    std::uint64_t live = 0;
  };

  std::vector<Square> squares_;  // by number, with the root last
  std::uint32_t level_ = 0;
};

}  // namespace lifesax::explorer
