// The one way to the sink: honours stop(), and keeps the tally.
#pragma once

#include "stream/framer.hpp"
#include "stream/messages.hpp"

#include <lifesax/parser.hpp>

namespace lifesax::stream {

class Emitter {
 public:
  explicit Emitter(Sink& sink) : sink_{sink} { sink_.stopped_ = false; }

  // Gives whether the parse goes on.
  template <class Event>
  bool send(void (Sink::*handler)(const Event&), const Event& event) {
    if (halted()) return false;
    (sink_.*handler)(event);
    if (sink_.stopped_) [[unlikely]] {
      halt(event.span.offset + event.span.length);
      return false;
    }
    return true;
  }

  // A diagnostic within a piece.
  void report(Code code, Span span, const Piece& piece);
  // A diagnostic with no line to show.
  void report(Code code, Span span, std::uint64_t column, std::string_view message);

  [[nodiscard]] bool reported(Code code) const { return (reported_ & bit(code)) != 0; }
  [[nodiscard]] bool halted() const { return result_.stopped; }
  void halt(std::uint64_t offset);

  Result& result() { return result_; }

 private:
  static std::uint64_t bit(Code code) { return std::uint64_t{1} << static_cast<unsigned>(code); }
  void tally_and_send(const Diagnostic& diagnostic);

  Sink& sink_;
  Result result_;
  std::uint64_t reported_ = 0;
};

}  // namespace lifesax::stream
