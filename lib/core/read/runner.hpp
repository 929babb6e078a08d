// Reads the patterns that the scanner finds, one after another, with one engine.
#pragma once

#include "core/read/engine.hpp"

namespace lifesax::core {

// The bytes of an input that may still be needed. scan::padding follows them.
class HeldBytes {
 public:
  void append(std::string_view bytes) { text_.insert(text_.size() - scan::padding, bytes); }

  void drop_before(std::uint64_t offset) {
    text_.erase(0, static_cast<std::size_t>(offset - start_));
    start_ = offset;
  }

  [[nodiscard]] std::uint64_t end() const { return start_ + text_.size() - scan::padding; }
  [[nodiscard]] std::string_view between(std::uint64_t from, std::uint64_t to) const {
    return {&text_[static_cast<std::size_t>(from - start_)], static_cast<std::size_t>(to - from)};
  }

 private:
  std::string text_ = std::string(scan::padding, '\0');
  std::uint64_t start_ = 0;
};

class PatternRunner {
 public:
  PatternRunner(Sink& sink, Engine& engine, const Options& options, const HeldBytes& bytes);

  // `start` is the pattern's own first byte. Only a pattern that opens the input has a named
  // format.
  void begin(const Placement& placement, Span start, bool opens_input = false);
  // The bytes up to this offset belong to the open pattern.
  void feed_to(std::uint64_t offset);
  void end(Span here, Ending ending = Ending::complete);
  // Reads a whole pattern that is one word. If its bytes are not plain, they are unwrapped first.
  void read_word(const Placement& placement, Span end, bool is_plain);
  void refuse_pattern(Span start, std::string_view message);

  // Reports something about the input that is in none of its patterns.
  void report(Code code, Span span, std::string_view message);
  // Refuses the input if it had no pattern to read. `cause` may say why there is none.
  void finish(Span end, std::string_view cause);
  // Refuses the rest of the input, and with it any pattern that is open.
  void refuse_input(Span here, std::string_view message);

  // After this call, the one pattern of Options::nth does not end until the input has. Its last
  // byte still stops the result, and so the search, until resume() is called.
  void await_ending() { awaits_ending_ = true; }
  [[nodiscard]] bool is_waiting() const { return waits_at_.has_value(); }
  // Opens the waiting pattern again, and gives the place at which it is to end.
  Span resume();

  [[nodiscard]] std::uint64_t patterns() const { return index_; }
  [[nodiscard]] std::uint64_t fed() const { return fed_; }
  Result& result() { return result_; }

 private:
  // Gives whether the pattern is to be read.
  bool announce(Span start);
  void conclude(Span here, const Emitter& out);
  void stop(std::uint64_t offset);
  void add_to_result(const Emitter& out);

  Sink& sink_;
  Engine& engine_;
  const HeldBytes& bytes_;
  Options options_;
  Options later_options_;  // with no format
  Result result_;
  std::uint64_t index_ = 0;
  std::uint64_t fed_ = 0;
  std::optional<Span> waits_at_;
  bool awaits_ending_ = false;
  bool is_open_ = false;
  bool is_wanted_ = false;
  bool is_read_ = false;  // It is wanted, and the sink did not skip it at its start.
};

}  // namespace lifesax::core
