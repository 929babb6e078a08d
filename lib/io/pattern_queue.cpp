#include "io/pattern_queue.hpp"

#include <utility>

namespace lifesax::io {

PatternQueue::PatternQueue(const SummaryOptions& limits, bool gives_runs)
    : gives_runs_{gives_runs}, summarizer_{limits} {}

void PatternQueue::leave_current() {
  if (!current_) return;
  if (open_ == current_.get()) open_ = nullptr;
  current_->runs.clear();
  spare_.push_back(std::move(current_));
}

bool PatternQueue::enter_next() {
  if (waiting_.empty()) return false;
  current_ = std::move(waiting_.front());
  waiting_.pop_front();
  return true;
}

Summary PatternQueue::summary() const {
  if (current_) return current_->has_ended ? current_->summary : summarizer_.summary();
  Summary of_the_rest;
  of_the_rest.diagnostics = outside_;
  return of_the_rest;
}

std::optional<Result> PatternQueue::result() const {
  if (!current_) return std::nullopt;
  return current_->has_ended ? current_->result : open_result();
}

void PatternQueue::begin(const Start& start) {
  if (spare_.empty()) spare_.push_back(std::make_unique<Entry>());
  open_ = waiting_.emplace_back(std::move(spare_.back())).get();
  spare_.pop_back();
  open_->has_ended = false;
  summarizer_.on_start(start);
}

void PatternQueue::conclude(const Result& result) {
  if (open_ == nullptr) return;
  open_->summary = summarizer_.summary();
  open_->result = result;
  std::exchange(open_, nullptr)->has_ended = true;
}

void PatternQueue::take_outside(const Diagnostic& diagnostic) { outside_.push_back(diagnostic); }

}  // namespace lifesax::io
