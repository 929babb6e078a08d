// Cells in any order in; runs by y and then x out.
//
// For as long as they arrive in that order they only pass through a spool, in constant memory. From
// the first that does not, memory follows the occupied tiles.
#pragma once

#include "sinks/tile_set.hpp"
#include "writer/run_spool.hpp"

#include <deque>

namespace lifesax::writer {

// Cells of one state side by side. Unlike a Run, it can span the whole plane.
struct Stretch {
  Point origin;
  std::int64_t last_x;
  std::uint8_t state;
};

class OrderedRuns {
 public:
  explicit OrderedRuns(std::uint64_t max_memory) : max_memory_{max_memory}, spool_{max_memory} {}

  // These throw LimitError past the memory limit.
  void add(const Run& run);
  void add(const Runs& runs);

  [[nodiscard]] const sinks::Extent& extent() const { return extent_; }

  // Visits each Stretch, after joining those that touch or overlap.
  template <class Visit>
  void walk(Visit visit) {
    std::optional<Stretch> open;
    const auto join = [&](Stretch next) {
      if (open && open->origin.y == next.origin.y && Wide{next.origin.x} - 1 <= open->last_x) {
        if (next.last_x <= open->last_x) return;
        next.origin.x = open->last_x + 1;
        if (next.state == open->state) {
          open->last_x = next.last_x;
          return;
        }
      }
      if (open) visit(*open);
      open = next;
    };
    if (tiles_) {
      walk_unordered([&](const Stretch& next) { join(next); });
    } else {
      spool_.replay([&](Point origin, std::uint64_t length, std::uint8_t state) {
        join({origin, moved(origin.x, length - 1), state});
      });
    }
    if (open) visit(*open);
  }

 private:
  // Whether a run that starts here keeps the order. If not, all cells go to the tiles from now on.
  bool stays_in_order(Point origin);
  void add_unordered(const Run& run);
  void walk_unordered(const std::function<void(const Stretch&)>& visit);

  std::uint64_t max_memory_;
  sinks::Extent extent_;
  RunSpool spool_;
  std::optional<Point> last_cell_;
  std::unique_ptr<sinks::TileSet> tiles_;
  std::deque<Stretch> listed_;  // tiles have no states, and would have to expand a long run
};

// Follows a pen from the upper-left corner of a box, through stretches in order.
class Pen {
 public:
  struct Move {
    std::uint64_t rows_down;  // which starts again at the left edge
    std::uint64_t dead_cells;
  };

  explicit Pen(Box box) : left_{box.left}, next_{box.left, box.top} {}

  Move move_over(const Stretch& stretch) {
    const std::uint64_t down = distance(next_.y, stretch.origin.y);
    const Move move{down, distance(down == 0 ? next_.x : left_, stretch.origin.x)};
    next_ = {moved(stretch.last_x, 1), stretch.origin.y};
    return move;
  }

 private:
  std::int64_t left_;
  Point next_;
};

}  // namespace lifesax::writer
