// The pipeline under RunReader, load and the packages. It sums the events up, and queues their
// runs.
#pragma once

#include "io/pattern_queue.hpp"
#include "io/pipeline.hpp"

namespace lifesax::io {

// The members are those of a RunReader that is fed.
class Puller {
 public:
  explicit Puller(const Options& options);

  void feed(std::string_view bytes);
  // `ending` is for an input that the caller has inflated.
  void finish(Ending ending = Ending::complete) { ending_ = ending_.value_or(ending); }

  Runs next();
  bool next_pattern();
  [[nodiscard]] bool done() const { return is_done_; }
  [[nodiscard]] bool needs_bytes() const { return !has_bytes_ && !ending_ && !has_parsed_all_; }

  [[nodiscard]] Result result() const;
  [[nodiscard]] Summary summary() const;

 private:
  Sink& connect(const Options& options);
  // Gives false if that needs more bytes.
  bool parse_more();

  // Under Options::each, the patterns take the place of the summarizer and the runs.
  std::optional<PatternQueue> patterns_;
  std::optional<Summarizer> summarizer_;
  RunQueue runs_;
  Tee both_;
  Pipeline pipeline_;
  std::string_view bytes_;
  std::optional<Ending> ending_;
  bool has_bytes_ = false;  // some of which may still wait, here or in the inflater
  bool has_parsed_all_ = false;
  bool is_done_ = patterns_.has_value();
};

}  // namespace lifesax::io
