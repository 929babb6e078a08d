#include "writer/ordered_runs.hpp"

#include <lifesax/writer.hpp>

#include <utility>

namespace lifesax::writer {
namespace {

bool before(Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

}  // namespace

void OrderedRuns::add(const Run& run) {
  extent_.include(run.origin.x, sinks::last_x(run), run.origin.y);
  if (!stays_in_order(run.origin)) return add_unordered(run);
  spool_.add(run.origin, run.length, run.state);
  last_cell_ = {sinks::last_x(run), run.origin.y};
}

// A batch is in order within itself.
void OrderedRuns::add(const Runs& runs) {
  if (!stays_in_order({runs.x.front(), runs.y.front()})) {
    return sinks::for_each_run(runs, [&](const Run& run) { add(run); });
  }
  extent_.include(runs);
  spool_.add(runs);
  last_cell_ = {moved(runs.x.back(), runs.lengths.back() - 1), runs.y.back()};
}

bool OrderedRuns::stays_in_order(Point origin) {
  if (tiles_) return false;
  if (!last_cell_ || before(*last_cell_, origin)) return true;
  tiles_ = std::make_unique<sinks::TileSet>(max_memory_);
  std::exchange(spool_, RunSpool{0}).replay([&](PackedRuns packed) {
    while (!packed.empty()) add_unordered(packed.take().as_run());
  });
  return false;
}

void OrderedRuns::add_unordered(const Run& run) {
  if (run.state == 1 && run.length <= 64) {
    tiles_->add(run);
    if (tiles_->dropped() == 0) return;
  } else if (tiles_->spend(sizeof(Stretch))) {
    listed_.push_back({run.origin, sinks::last_x(run), run.state});
    return;
  }
  throw LimitError{LimitError::Limit::memory};
}

void OrderedRuns::walk(const VisitPackedRuns& visit) {
  if (!tiles_) return spool_.replay(visit);

  RunPacker batch;
  std::optional<Point> last_cell;
  // Where runs overlap, the one that starts first keeps the cells.
  const auto add = [&](Stretch next) {
    if (last_cell && last_cell->y == next.origin.y) {
      if (next.last_x <= last_cell->x) return;
      next.origin.x = std::max(next.origin.x, last_cell->x + 1);
    }
    last_cell = {next.last_x, next.origin.y};
    batch.add(next.origin, next.as_run().length, next.state);
    if (batch.words() < 512) return;
    visit(batch.runs());
    batch.clear();
  };
  std::sort(listed_.begin(), listed_.end(),
            [](const Stretch& a, const Stretch& b) { return before(a.origin, b.origin); });
  auto next = listed_.begin();
  tiles_->for_each([&](Point origin, std::uint64_t length) {
    for (; next != listed_.end() && before(next->origin, origin); ++next) add(*next);
    add({origin, moved(origin.x, length - 1), 1});
  });
  std::for_each(next, listed_.end(), add);
  visit(batch.runs());
}

}  // namespace lifesax::writer
