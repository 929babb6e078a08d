// A sink that keeps the patterns of an input until they are pulled.
#pragma once

#include "io/relay.hpp"
#include "io/run_queue.hpp"

#include <lifesax/summary.hpp>

#include <deque>

namespace lifesax::io {

class PatternQueue final : public Relay<PatternQueue> {
 public:
  struct Entry {
    RunQueue runs;
    // These two are final once the pattern has ended.
    Summary summary;
    Result result;
    bool has_ended = false;
  };

  PatternQueue(const SummaryOptions& limits, bool gives_runs);

  // Drops the current pattern, even if it has not ended.
  void leave_current();
  // Makes the next pattern the current one, if it has started.
  bool enter_next();
  Entry* current() { return current_.get(); }

  // These tell of the current pattern, or with none, of the rest of the input.
  [[nodiscard]] Summary summary() const;
  [[nodiscard]] std::optional<Result> result() const;

 private:
  friend Forwarder;
  friend Relay;

  void begin(const Start& start);
  void conclude(const Result& result);
  void take_outside(const Diagnostic& diagnostic);

  template <class Event>
  void pass(void (Sink::*handler)(const Event&), const Event& event) {
    if (open_ == nullptr) return;
    (summarizer_.*handler)(event);
    if (gives_runs_) (open_->runs.*handler)(event);
  }

  bool gives_runs_;
  Summarizer summarizer_;
  std::vector<Diagnostic> outside_;
  std::unique_ptr<Entry> current_;
  std::deque<std::unique_ptr<Entry>> waiting_;
  // Entries are used again, since making their columns would take longer than reading a small
  // pattern.
  std::vector<std::unique_ptr<Entry>> spare_;
  Entry* open_ = nullptr;  // the one that is being parsed, unless it was dropped
};

}  // namespace lifesax::io
