#include "io/puller.hpp"

#include <stdexcept>

namespace lifesax::io {

Puller::Puller(const Options& options) : pipeline_{connect(options), options} {}

Sink& Puller::connect(const Options& options) {
  // Memory stays constant, unless a fingerprint needs repeated cells to be told apart.
  SummaryOptions limits = options.summary;
  if (!limits.max_memory && !limits.fingerprint && !limits.shape) limits.max_memory = 0;
  if (options.each) return patterns_.emplace(limits, options.gives_runs);
  summarizer_.emplace(limits);
  if (!options.gives_runs) return *summarizer_;
  both_.add(*summarizer_);
  both_.add(runs_);
  return both_;
}

void Puller::feed(std::string_view bytes) {
  if (ending_ || has_parsed_all_) return;
  if (has_bytes_) throw std::logic_error{"take batches until one is empty before feeding more"};
  bytes_ = bytes;
  has_bytes_ = true;
}

Runs Puller::next() {
  while (!is_done_) {
    PatternQueue::Entry* const pattern = patterns_ ? patterns_->current() : nullptr;
    if (Runs batch = (pattern != nullptr ? pattern->runs : runs_).take(); !batch.empty()) {
      pipeline_.report_progress();
      return batch;
    }
    is_done_ = has_parsed_all_ || (pattern != nullptr && pattern->has_ended);
    if (!is_done_ && !parse_more()) break;
  }
  return {};
}

bool Puller::next_pattern() {
  if (!patterns_) return false;
  patterns_->leave_current();
  while ((is_done_ = !patterns_->enter_next()) && !has_parsed_all_ && parse_more()) {
  }
  return !is_done_;
}

bool Puller::parse_more() {
  if (pipeline_.step(bytes_)) return true;
  if (!ending_ && !pipeline_.is_over()) return has_bytes_ = false;
  pipeline_.finish(ending_.value_or(Ending::complete));
  return has_parsed_all_ = true;
}

Result Puller::result() const {
  return patterns_ ? patterns_->result().value_or(pipeline_.result()) : pipeline_.result();
}

Summary Puller::summary() const {
  return patterns_ ? patterns_->summary() : summarizer_->summary();
}

}  // namespace lifesax::io
