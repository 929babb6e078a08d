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
    return !halted() && Outlet{*this}.send(handler, event);
  }

  // For a hot loop, which keeps one at hand and itself ends when the parse does.
  class Outlet {
   public:
    explicit Outlet(Emitter& emitter) : emitter_{emitter}, sink_{emitter.sink_} {}

    template <class Event>
    [[nodiscard]] bool send(void (Sink::*handler)(const Event&), const Event& event) const {
      (sink_.*handler)(event);
      if (!sink_.stopped_) [[likely]]
        return true;
      emitter_.halt(event.span.offset + event.span.length);
      return false;
    }

   private:
    Emitter& emitter_;
    Sink& sink_;
  };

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
