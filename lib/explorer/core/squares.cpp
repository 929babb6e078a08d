#include "squares.hpp"

#include <algorithm>

namespace lifesax::explorer {

struct Squares::Walk {
  // The root may be wider than 64 bits, though its cells are within them.
  __extension__ using Wide = __int128;

  // NOLINTNEXTLINE(misc-no-recursion): a tree has at most 65 levels
  bool enter(std::uint32_t number, Wide left, Wide top) {
    if (number == 0) return true;
    const auto& [node, live] = squares[number - 1];
    const Wide side = Wide{1} << node.level;
    if (left > area.right || left + side <= area.left || top > area.bottom ||
        top + side <= area.top)
      return true;
    if (steps-- == 0) return false;
    if (node.is_leaf) return enter_leaf(node, left, top);
    if (node.level <= whole_level && node.level > 3) return visit(nearest(left, top), live, {});
    for (unsigned quarter = 0; quarter < 4; ++quarter) {
      if (!enter(node.quarters[quarter], left + quarter % 2 * (side / 2),
                 top + quarter / 2 * (side / 2)))
        return false;
    }
    return true;
  }

  [[nodiscard]] bool enter_leaf(const Node& leaf, Wide left, Wide top) const {
    const unsigned side = 1U << leaf.level;
    for (unsigned cell = 0; cell < side * side; ++cell) {
      if ((leaf.level == 1 ? leaf.quarters[cell] : leaf.cells >> cell & 1) == 0) continue;
      const Point place = nearest(left + cell % side, top + cell / side);
      const bool is_inside = place.x == left + cell % side && place.y == top + cell / side;
      if (is_inside && !visit(place, 1, leaf.span)) return false;
    }
    return true;
  }

  [[nodiscard]] Point nearest(Wide x, Wide y) const {
    return {static_cast<std::int64_t>(std::clamp<Wide>(x, area.left, area.right)),
            static_cast<std::int64_t>(std::clamp<Wide>(y, area.top, area.bottom))};
  }

  void enter_root(std::uint32_t level) {
    if (squares.empty()) return;
    const Wide half = Wide{1} << (level - 1);
    enter(static_cast<std::uint32_t>(squares.size()), -half, 1 - half);
  }

  const std::vector<Square>& squares;
  Area area;
  unsigned whole_level;
  const Visit& visit;
  std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();
};

Squares::Squares(const Tree& tree) : level_{tree.level()} {
  squares_.reserve(tree.root());
  for (std::uint32_t number = 1; number <= tree.root(); ++number)
    squares_.push_back({tree.node(number), tree.population(number)});
}

void Squares::for_each_in(const Area& area, unsigned whole_level, const Visit& visit) const {
  Walk{squares_, area, whole_level, visit}.enter_root(level_);
}

std::optional<std::pair<Point, Span>> Squares::any_in(const Area& area) const {
  // Squares can line the area's edge by the billion, with all their cells just outside it.
  constexpr std::uint64_t max_steps = 1'000'000;
  std::optional<std::pair<Point, Span>> found;
  const Visit keep = [&](Point place, std::uint64_t /*live*/, const Span& line) {
    found = {place, line};
    return false;
  };
  Walk{squares_, area, 0, keep, max_steps}.enter_root(level_);
  return found;
}

}  // namespace lifesax::explorer
