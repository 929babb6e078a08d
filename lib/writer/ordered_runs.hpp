// Cells in any order in; runs by y and then x out.
//
// For as long as they arrive in that order they only pass through a spool, in constant memory. From
// the first that does not, memory follows the occupied tiles.
#pragma once

#include "sinks/tile_set.hpp"
#include "writer/run_spool.hpp"

#include <deque>

namespace lifesax::writer {

class OrderedRuns {
 public:
  explicit OrderedRuns(std::uint64_t max_memory) : max_memory_{max_memory}, spool_{max_memory} {}

  // These throw LimitError past the memory limit.
  void add(const Run& run);
  void add(const Runs& runs);

  [[nodiscard]] const sinks::Extent& extent() const { return extent_; }

  // Gives the runs a block at a time. None overlap, but those of one state may touch.
  void walk(const VisitPackedRuns& visit);

 private:
  // Whether a run that starts here keeps the order. If not, all cells go to the tiles from now on.
  bool stays_in_order(Point origin);
  void add_unordered(const Run& run);

  std::uint64_t max_memory_;
  sinks::Extent extent_;
  RunSpool spool_;
  std::optional<Point> last_cell_;
  std::unique_ptr<sinks::TileSet> tiles_;
  std::deque<Stretch> listed_;  // tiles have no states, and would have to expand a long run
};

// Calls `visit` for each stretch of a walk.
template <class Visit>
void walk_each(OrderedRuns& runs, Visit visit) {
  runs.walk([&](PackedRuns packed) {
    while (!packed.empty()) visit(packed.take());
  });
}

}  // namespace lifesax::writer
