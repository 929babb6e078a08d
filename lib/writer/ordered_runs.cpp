#include "writer/ordered_runs.hpp"

#include <lifesax/writer.hpp>

namespace lifesax::writer {
namespace {

bool before(Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

}  // namespace

// Joins runs that touch or overlap, and turns their positions into steps.
class OrderedRuns::Walker {
 public:
  Walker(Box box, const std::function<void(const Step&)>& visit)
      : left_{box.left}, y_{box.top}, visit_{visit} {}

  void add(Listed run) {
    if (open_ && open_->origin.y == run.origin.y) {
      if (run.last_x <= open_->last_x) return;
      run.origin.x = std::max(run.origin.x, open_->last_x + 1);
      if (run.origin.x == open_->last_x + 1 && run.state == open_->state) {
        open_->last_x = run.last_x;
        return;
      }
    }
    close();
    open_ = run;
  }

  void close() {
    if (!open_) return;
    const Listed& run = *open_;
    if (run.origin.y != y_) column_ = 0;
    visit_({distance(y_, run.origin.y), distance(left_, run.origin.x) - column_,
            Count{distance(run.origin.x, run.last_x)} + 1, run.state});
    y_ = run.origin.y;
    column_ = distance(left_, run.last_x) + 1;
  }

 private:
  std::int64_t left_;
  std::int64_t y_;
  std::uint64_t column_ = 0;
  std::optional<Listed> open_;
  const std::function<void(const Step&)>& visit_;
};

void OrderedRuns::add(const Run& run) {
  extent_.include(run.origin.x, sinks::last_x(run), run.origin.y);
  if (run.state == 1 && run.length <= 64) {
    tiles_.add(run);
    if (tiles_.dropped() == 0) return;
  } else if (tiles_.spend(sizeof(Listed))) {
    listed_.push_back({run.origin, sinks::last_x(run), run.state});
    return;
  }
  throw LimitError{LimitError::Limit::memory};
}

void OrderedRuns::walk(const std::function<void(const Step&)>& visit) {
  std::sort(listed_.begin(), listed_.end(),
            [](const Listed& a, const Listed& b) { return before(a.origin, b.origin); });
  Walker walker{extent_.box(), visit};
  auto next = listed_.begin();
  tiles_.for_each([&](Point origin, std::uint64_t length) {
    for (; next != listed_.end() && before(next->origin, origin); ++next) walker.add(*next);
    walker.add({origin, moved(origin.x, length - 1), 1});
  });
  for (; next != listed_.end(); ++next) walker.add(*next);
  walker.close();
}

}  // namespace lifesax::writer
