// Reads an input that holds any number of patterns among other text.
#pragma once

#include "core/locate/scanner.hpp"

namespace lifesax::core {

class Splitter {
 public:
  Splitter(Sink& sink, Engine& engine, const Options& options, const Tuning& tuning);

  Result feed(std::string_view bytes);
  Result finish(Ending ending);
  void await_ending() { runner_.await_ending(); }

 private:
  template <class Step>
  Result unless_ended(Step step);
  void take(std::string_view bytes);

  std::uint64_t max_total_bytes_;
  std::uint64_t taken_ = 0;
  HeldBytes bytes_;
  PatternRunner runner_;
  Scanner scanner_;
  LineSource source_;
  bool finished_ = false;
};

// Every way of reading starts here. It is an engine, behind a splitter if the options ask for one.
class InputParser {
 public:
  InputParser(Sink& sink, const Options& options, const Tuning& tuning = {})
      : engine_{sink, options, tuning} {
    if (options.each || options.nth != 0)
      splitter_ = std::make_unique<Splitter>(sink, engine_, options, tuning);
  }

  // Says that only the end of the input can show whether its bytes are sound, as with gzip. Then
  // Options::nth takes the input to its end too.
  void await_ending() {
    if (splitter_) splitter_->await_ending();
  }

  Result feed(std::string_view bytes) {
    return splitter_ ? splitter_->feed(bytes) : engine_.feed(bytes);
  }
  Result finish(Ending ending = Ending::complete) {
    return splitter_ ? splitter_->finish(ending) : engine_.finish(ending);
  }

 private:
  Engine engine_;
  std::unique_ptr<Splitter> splitter_;
};

}  // namespace lifesax::core
