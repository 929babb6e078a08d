// Runs kept by their two ends, so that their cost does not depend on their length.
#pragma once

#include "sinks/extent.hpp"

#include <map>

namespace lifesax::sinks {

class LongRuns {
 public:
  // An upper bound on what one run takes.
  static constexpr std::uint64_t bytes_per_run = 64;

  // The y and x of each run's first cell, and the x of its last. No two runs overlap.
  using Ends = std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t>;

  void add(const Run& run) {
    const std::int64_t y = run.origin.y;
    std::int64_t left = run.origin.x;
    std::int64_t right = last_x(run);
    for (auto old = holder_of({right, y}, left); old != ends_.end();
         old = holder_of({right, y}, left)) {
      left = std::min(left, old->first.second);
      right = std::max(right, old->second);
      ends_.erase(old);
    }
    ends_.emplace(std::pair{y, left}, right);
  }

  [[nodiscard]] bool contains(Point cell) const { return holder_of(cell, cell.x) != ends_.end(); }
  [[nodiscard]] const Ends& ends() const { return ends_; }

 private:
  // The last run of that row that starts at or before `cell`, if it reaches as far as `x`.
  [[nodiscard]] Ends::const_iterator holder_of(Point cell, std::int64_t x) const {
    auto found = ends_.upper_bound({cell.y, cell.x});
    if (found == ends_.begin()) return ends_.end();
    --found;
    return found->first.first == cell.y && found->second >= x ? found : ends_.end();
  }

  Ends ends_;
};

}  // namespace lifesax::sinks
