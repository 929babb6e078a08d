#include "core/emitter.hpp"

namespace lifesax::core {

void Emitter::send_batch(const Runs& runs) {
  sink_.stopped_in_batch_at_ = 0;
  sink_.on_runs(runs);
  if (!sink_.stopped_) return;
  const Span last = runs.spans().back();
  halt(sink_.stopped_in_batch_at_ != 0 ? sink_.stopped_in_batch_at_ : last.offset + last.length);
}

void Emitter::report(Code code, Span span, const Piece& piece) {
  const std::uint64_t column = piece.before + (span.offset - piece.offset) + 1;
  tally_and_send(
      {span, column, code, severity_of(code), message_for(code), piece.text, piece.offset});
}

void Emitter::report(Code code, Span span, std::uint64_t column, std::string_view message) {
  tally_and_send({span, column, code, severity_of(code), message, {}, span.offset});
}

void Emitter::refuse(Code code, std::string_view message, Span span, Span end) {
  report(code, span, 1, message);
  send(&Sink::on_end, {end, Status::unsupported});
  halt(end.offset);
}

void Emitter::halt(std::uint64_t offset) {
  if (halted()) return;
  result_.stopped = true;
  result_.offset = offset;
}

void Emitter::tally_and_send(const Diagnostic& diagnostic) {
  if (halted()) return;
  reported_[static_cast<std::size_t>(diagnostic.code)] = true;
  if (diagnostic.severity == Severity::note) {
    ++result_.notes;
  } else if (diagnostic.severity == Severity::damage) {
    ++result_.damage;
    result_.status = Status::damaged;
  } else {
    result_.status = Status::unsupported;
  }
  send(&Sink::on_diagnostic, diagnostic);
}

}  // namespace lifesax::core
