// Turns the batches of a pulled reader into the distinct cells of a whole pattern, in order.
// The gatherer throws nothing, since the WebAssembly build has no exceptions.
#pragma once

#include "base/coordinates.hpp"

#include <lifesax/pattern.hpp>
#include <lifesax/run_reader.hpp>

#include <deque>
#include <tuple>

namespace lifesax::io {

// A gatherer keeps runs, which are far smaller than their cells, so that the cells can be allocated
// once.
class CellGatherer {
 public:
  explicit CellGatherer(std::uint64_t max_cells) : room_{max_cells} {}

  // Makes it ready for another pattern.
  void restart(std::uint64_t max_cells) {
    room_ = max_cells;
    cells_ = 0;
    runs_.clear();
  }

  // Gives false if that passes the limit.
  [[nodiscard]] bool add(const Runs& runs) {
    constexpr std::uint64_t longest = std::numeric_limits<std::uint32_t>::max();
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const std::uint64_t length = runs.lengths[i];
      if (length > room_) return false;
      room_ -= length;
      cells_ += length;
      for (std::uint64_t done = 0; done < length; done += longest) {
        runs_.push_back({{moved(runs.x[i], done), runs.y[i]},
                         static_cast<std::uint32_t>(std::min(length - done, longest)),
                         runs.states[i]});
      }
    }
    return true;
  }

  // How many cells were added, counting repeats.
  [[nodiscard]] std::uint64_t cells() const { return cells_; }

  // Gives `visit` each cell once, with its state, by y and then x. The runs are freed as it goes.
  template <class Visit>
  void drain(Visit visit) {
    const auto before = [](Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); };
    const auto starts_before = [&](const Kept& a, const Kept& b) {
      return before(a.origin, b.origin);
    };
    if (!std::is_sorted(runs_.begin(), runs_.end(), starts_before))
      std::sort(runs_.begin(), runs_.end(), starts_before);
    std::optional<Point> last_cell;
    for (; !runs_.empty(); runs_.pop_front()) {
      const Kept run = runs_.front();
      // Where runs overlap, the cells that were given already are passed over.
      const bool overlaps = last_cell && !before(*last_cell, run.origin);
      for (std::uint64_t step = overlaps ? distance(run.origin.x, last_cell->x) + 1 : 0;
           step < run.length; ++step) {
        last_cell = {moved(run.origin.x, step), run.origin.y};
        visit(*last_cell, run.state);
      }
    }
  }

  // Gives the pattern its cells, unless it is unsupported, and makes its summary's count exact.
  void drain_into(Pattern& pattern) {
    if (pattern.status != Status::unsupported) {
      pattern.cells.reserve(static_cast<std::size_t>(cells_));
      pattern.states.reserve(static_cast<std::size_t>(cells_));
      drain([&](Point cell, std::uint8_t state) {
        pattern.cells.push_back(cell);
        pattern.states.push_back(state);
      });
    }
    // Only cells of state 1 can have been counted twice.
    const std::uint64_t marks = pattern.summary.population - pattern.summary.live_population;
    pattern.summary.live_population = pattern.cells.empty() ? 0 : pattern.cells.size() - marks;
    pattern.summary.population = pattern.cells.size();
    pattern.summary.population_exact = true;
  }

 private:
  struct Kept {
    Point origin;
    std::uint32_t length;
    std::uint8_t state;
  };

  std::uint64_t room_;
  std::uint64_t cells_ = 0;
  std::deque<Kept> runs_;
};

}  // namespace lifesax::io
