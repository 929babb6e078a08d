#include <lifesax/filter.hpp>

#include <algorithm>
#include <utility>

namespace lifesax {

void Filter::add(Sink& next) {
  next.stopped_ = next.only_skips_ = false;
  sinks_.emplace_back(next);
}

bool Filter::all_take_cells_in_bulk() const noexcept {
  return std::all_of(sinks_.begin(), sinks_.end(),
                     [](const Sink& next) { return next.takes_cells_in_bulk(); });
}

// The next sink listens again at once, as it would for a new parser. This one holds the stop.
void Filter::take_stop_from(Sink& next) noexcept {
  if (!std::exchange(next.stopped_, false)) return;
  next_has_stopped_ = true;
  stopped_in_batch_at_ = std::exchange(next.stopped_in_batch_at_, 0);
  std::exchange(next.only_skips_, false) ? skip_pattern() : stop();
}

}  // namespace lifesax
