#include "io/run_queue.hpp"

#include <tuple>

namespace lifesax::io {

void RunQueue::on_run(const Run& run) {
  x_.push_back(run.origin.x);
  y_.push_back(run.origin.y);
  lengths_.push_back(run.length);
  states_.push_back(run.state);
}

void RunQueue::on_runs(const Runs& runs) {
  x_.insert(x_.end(), runs.x.begin(), runs.x.end());
  y_.insert(y_.end(), runs.y.begin(), runs.y.end());
  lengths_.insert(lengths_.end(), runs.lengths.begin(), runs.lengths.end());
  states_.insert(states_.end(), runs.states.begin(), runs.states.end());
}

void RunQueue::on_tree(const Tree& tree) {
  // The parser can refuse a tree only now, since its End follows at once.
  if (const std::optional<Code> refusal = trees::RunLister::foresee_refusal(tree)) {
    trees::NodeStore::behind(tree).refusal = refusal;
  } else {
    lister_ = std::make_unique<trees::RunLister>(tree);
  }
}

Runs RunQueue::take() {
  constexpr std::size_t max_batch = 65536;
  if (taken_ == x_.size()) {
    std::apply([](auto&... column) { (column.clear(), ...); }, std::tie(x_, y_, lengths_, states_));
    taken_ = 0;
    // Half a batch leaves room for the lister's last one.
    while (lister_ && x_.size() < max_batch / 2) {
      const Runs* const runs = lister_->next();
      if (runs == nullptr) break;
      on_runs(*runs);
    }
  }
  const std::size_t first = taken_;
  const std::size_t size = std::min(x_.size() - first, max_batch);
  taken_ += size;
  Runs batch;
  batch.x = {x_.data() + first, size};
  batch.y = {y_.data() + first, size};
  batch.lengths = {lengths_.data() + first, size};
  batch.states = {states_.data() + first, size};
  return batch;
}

void RunQueue::clear() {
  constexpr std::size_t most_runs_kept = 256;
  const auto empty = [is_small = x_.capacity() <= most_runs_kept](auto& column) {
    column.clear();
    if (!is_small) column.shrink_to_fit();
  };
  std::apply([&](auto&... column) { (empty(column), ...); }, std::tie(x_, y_, lengths_, states_));
  taken_ = 0;
  lister_.reset();
}

}  // namespace lifesax::io
