#include <lifesax/filter.hpp>

#include <utility>

namespace lifesax {

void Filter::add(Sink& next) {
  next.stopped_ = false;
  sinks_.emplace_back(next);
}

// The next sink listens again at once, as it would for a new parser. This one holds the stop.
void Filter::take_stop_from(Sink& next) noexcept {
  if (std::exchange(next.stopped_, false)) stop();
}

}  // namespace lifesax
