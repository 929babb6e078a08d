#include "core/read/runner.hpp"

#include <utility>

namespace lifesax::core {

PatternRunner::PatternRunner(Sink& sink, Engine& engine, const Options& options,
                             const HeldBytes& bytes)
    : sink_{sink}, engine_{engine}, bytes_{bytes}, options_{options}, later_options_{options} {
  later_options_.format.reset();
}

bool PatternRunner::announce(Span start) {
  ++index_;
  is_wanted_ = !result_.stopped && (options_.nth == 0 || options_.nth == index_);
  if (!is_wanted_) return false;
  Emitter out{sink_};
  out.send(&Sink::on_start, {start, index_});
  add_to_result(out);
  return !out.halted();
}

void PatternRunner::begin(const Placement& placement, Span start, bool opens_input) {
  is_open_ = true;
  fed_ = placement.from.offset;
  is_read_ = announce(start);
  if (is_read_) engine_.restart(placement, opens_input ? options_ : later_options_);
}

void PatternRunner::feed_to(std::uint64_t offset) {
  if (offset <= fed_) return;
  const std::string_view bytes = bytes_.between(std::exchange(fed_, offset), offset);
  if (!is_read_ || result_.stopped) return;
  engine_.feed_padded(bytes);
  if (engine_.emitter().sink_has_stopped()) add_to_result(engine_.emitter());
}

void PatternRunner::end(Span here, Ending ending) {
  feed_to(here.offset);
  is_open_ = false;
  if (!is_wanted_ || result_.stopped) return;
  if (!is_read_) return conclude(here, Emitter{sink_});
  if (awaits_ending_ && options_.nth != 0 && !engine_.emitter().halted()) {
    waits_at_ = here;
    return stop(here.offset);
  }
  engine_.finish(ending);
  conclude(here, engine_.emitter());
}

Span PatternRunner::resume() {
  result_.stopped = awaits_ending_ = false;
  is_open_ = is_wanted_ = is_read_ = true;
  const Span end = std::exchange(waits_at_, std::nullopt).value_or(Span{});
  fed_ = end.offset;
  return end;
}

void PatternRunner::read_word(const Placement& placement, Span end, bool is_plain) {
  begin(placement, placement.from);
  if (is_read_ && is_plain)
    engine_.feed_word(bytes_.between(std::exchange(fed_, end.offset), end.offset));
  this->end(end);
}

void PatternRunner::refuse_pattern(Span start, std::string_view message) {
  const bool is_read = announce(start);
  if (!is_wanted_ || result_.stopped) return;
  Emitter out{sink_};
  if (is_read) out.refuse(Code::input_too_large, message, start, start);
  conclude(start, out);
}

// A pattern that the sink has skipped still has its End.
void PatternRunner::conclude(Span here, const Emitter& out) {
  add_to_result(out);
  if (!out.has_ended() && !result_.stopped) {
    Emitter last{sink_};
    last.end({here, out.result().status});
    add_to_result(last);
  }
  if (options_.nth != 0) stop(here.offset);
}

void PatternRunner::add_to_result(const Emitter& out) {
  const Result& part = out.result();
  result_.status = std::max(result_.status, part.status);
  if (part.format) result_.format = part.format;
  result_.notes += part.notes;
  result_.damage += part.damage;
  if (out.sink_has_stopped()) stop(part.offset);
}

void PatternRunner::report(Code code, Span span, std::string_view message) {
  if (result_.stopped) return;
  Emitter out{sink_};
  out.report(code, span, 1, message);
  add_to_result(out);
}

void PatternRunner::finish(Span end, std::string_view cause) {
  if (result_.stopped || (index_ != 0 && options_.nth == 0)) return;
  if (index_ != 0) cause = "the input has fewer patterns than --nth or Options::nth asks for";
  report(Code::unsupported_format, {0, 0, 1},
         cause.empty() ? "no pattern was found in this input" : cause);
  if (!result_.stopped) Emitter{sink_}.end({end, Status::unsupported});
  stop(end.offset);
}

void PatternRunner::refuse_input(Span here, std::string_view message) {
  const bool is_amid_pattern =
      is_open_ && is_wanted_ && !(is_read_ && engine_.emitter().has_ended());
  if (is_open_ && is_read_) add_to_result(engine_.emitter());
  report(Code::input_too_large, here, message);
  if (!result_.stopped && (is_amid_pattern || index_ == 0 || index_ < options_.nth))
    Emitter{sink_}.end({here, Status::unsupported});
  stop(here.offset);
}

void PatternRunner::stop(std::uint64_t offset) {
  if (!std::exchange(result_.stopped, true)) result_.offset = offset;
}

}  // namespace lifesax::core
