// Where a flip, a turn and a move take a cell.
#pragma once

#include "base/coordinates.hpp"

#include <lifesax/options.hpp>

#include <stdexcept>
#include <utility>

namespace lifesax::base {

// A place that may lie outside 64 bits.
struct WidePoint {
  Wide x = 0;
  Wide y = 0;
};

// One of the eight ways in which a pattern can lie. The axes are swapped first, and then negated.
struct Orientation {
  static Orientation of(Flip flip, int turn) {
    if (turn < 0 || turn > 270 || turn % 90 != 0)
      throw std::invalid_argument{"a turn is 0, 90, 180 or 270 degrees"};
    Orientation way{false, flip == Flip::x, flip == Flip::y};
    for (; turn > 0; turn -= 90) way = {!way.swaps_axes, !way.negates_y, way.negates_x};
    return way;
  }

  [[nodiscard]] WidePoint apply(WidePoint cell) const {
    if (swaps_axes) std::swap(cell.x, cell.y);
    return {negates_x ? -cell.x : cell.x, negates_y ? -cell.y : cell.y};
  }

  [[nodiscard]] bool changes_nothing() const { return !swaps_axes && !negates_x && !negates_y; }

  bool swaps_axes = false;
  bool negates_x = false;
  bool negates_y = false;
};

// A rectangle with all four sides inside it, as in a Box.
struct WideBox {
  // Gives the part that lies within 64 bits, if there is one.
  [[nodiscard]] std::optional<Box> within_plane() const {
    if (std::max(low.x, low.y) > max_position || std::min(high.x, high.y) < min_position)
      return std::nullopt;
    const auto side = [](Wide value) {
      return static_cast<std::int64_t>(std::clamp<Wide>(value, min_position, max_position));
    };
    return Box{side(low.x), side(low.y), side(high.x), side(high.y)};
  }

  [[nodiscard]] bool leaves_plane() const {
    return std::min(low.x, low.y) < min_position || std::max(high.x, high.y) > max_position;
  }

  WidePoint low;
  WidePoint high;
};

// Throws std::invalid_argument for a box that is inside out.
inline void require_sound(const Box& box) {
  if (box.right < box.left || box.bottom < box.top)
    throw std::invalid_argument{
        "a region's right and bottom must not be less than its left and top"};
}

// Whether all of the box lies on the grid, which is centred on 0, 0.
inline bool holds(const BoundedGrid& grid, const Box& box) {
  const auto along = [](Wide side, Wide first, Wide last) {
    return side == 0 || (first >= -(side / 2) && last < side - side / 2);
  };
  return along(grid.width, box.left, box.right) && along(grid.height, box.top, box.bottom);
}

// An orientation, and then a shift.
struct Motion {
  // `grid` is the pattern's bounded grid once it has been turned. A side of even length has one
  // more cell below 0 than above, so negating it needs a shift by one to keep the cells on their
  // grid.
  static Motion of(const Transform& transform, const std::optional<BoundedGrid>& grid) {
    const Orientation way = Orientation::of(transform.flip, transform.turn);
    const BoundedGrid sides = grid.value_or(BoundedGrid{});
    const auto back_onto_grid = [](bool is_negated, std::uint64_t side) -> Wide {
      return is_negated && side != 0 && side % 2 == 0 ? -1 : 0;
    };
    return {way,
            {transform.move.x + back_onto_grid(way.negates_x, sides.width),
             transform.move.y + back_onto_grid(way.negates_y, sides.height)}};
  }

  // The motion that turns the box, and puts its upper-left corner at 0, 0.
  static Motion to_origin(Orientation way, const Box& box) {
    const WidePoint corner = Motion{way}.apply(box).low;
    return {way, {-corner.x, -corner.y}};
  }

  [[nodiscard]] WidePoint apply(WidePoint cell) const {
    const WidePoint turned = orientation.apply(cell);
    return {turned.x + shift.x, turned.y + shift.y};
  }

  [[nodiscard]] WideBox apply(const WideBox& box) const {
    const WidePoint a = apply(box.low);
    const WidePoint b = apply(box.high);
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  [[nodiscard]] WideBox apply(const Box& box) const {
    return apply(WideBox{{box.left, box.top}, {box.right, box.bottom}});
  }

  [[nodiscard]] bool changes_nothing() const {
    return orientation.changes_nothing() && shift.x == 0 && shift.y == 0;
  }

  Orientation orientation = {};
  WidePoint shift = {};
};

}  // namespace lifesax::base
