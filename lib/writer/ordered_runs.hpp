// Cells in any order in; runs by y and then x out. Memory follows the occupied tiles.
#pragma once

#include "sinks/tile_set.hpp"

#include <deque>

namespace lifesax::writer {

class OrderedRuns {
 public:
  // A run of one state, and the dead cells before it. Moving down starts again at the left edge.
  struct Step {
    std::uint64_t rows_down;
    std::uint64_t dead;
    Count live;
    std::uint8_t state;
  };

  explicit OrderedRuns(std::uint64_t max_memory) : tiles_{max_memory} {}

  // Throws LimitError past the memory limit.
  void add(const Run& run);

  [[nodiscard]] const sinks::Extent& extent() const { return extent_; }

  // Walks from the upper-left corner of the extent.
  void walk(const std::function<void(const Step&)>& visit);

 private:
  // Tiles have no states, and would have to expand a long run.
  struct Listed {
    Point origin;
    std::int64_t last_x;
    std::uint8_t state;
  };

  class Walker;

  sinks::TileSet tiles_;
  std::deque<Listed> listed_;
  sinks::Extent extent_;
};

}  // namespace lifesax::writer
