#include "core/read/emitter.hpp"

#include "core/detect/encodings.hpp"

namespace lifesax::core {

void Emitter::send_batch(const Runs& runs) {
  sink_.stopped_in_batch_at_ = 0;
  sink_.on_runs(runs);
  if (!sink_.stopped_) return;
  const Span last = runs.spans().back();
  halt(sink_.stopped_in_batch_at_ != 0 ? sink_.stopped_in_batch_at_ : last.offset + last.length);
}

void Emitter::describe(const Piece& piece, Description::Kind kind, std::string_view with_marker,
                       std::string_view text) {
  Description description{piece.span(with_marker), kind, text, piece.first(), piece.last};
  if (piece.is_retyped()) [[unlikely]] {
    // A later piece goes on from the last byte of the one before, even if that cannot be seen.
    if (!piece.first() && with_marker.data() == piece.source->text)
      description.span.offset = piece.source->offset;
    const bool has_marker = with_marker.size() != text.size();
    with_marker = piece.as_typed_from(description.span.offset);
    description.span.length = with_marker.size();
    description.text = has_marker
                           ? piece.as_typed_from(piece.source->offset_of(text.data() - 1) + 1)
                           : with_marker;
  }
  with_marker.remove_suffix(description.text.size());
  with_marker.copy(description.marker.data(), description.marker.size() - 1);
  send(&Sink::on_description, description);
}

void Emitter::report(Code code, Span span, const Piece& piece, std::string_view message) {
  // An encoding harms many lines, so it is enough to look for one at the first.
  const bool is_first_damage = severity_of(code) == Severity::damage && result_.damage == 0;
  const std::string_view cause =
      is_first_damage && message.empty() ? name_encoding(piece.text) : "";
  const Source source = piece.source_or_self();
  const auto send_as = [&](Code its_code, std::string_view its_message) {
    tally_and_send({span, piece.column_of(span.offset), its_code, severity_of(its_code),
                    its_message, source.bytes, source.offset});
  };
  send_as(code, message.empty() ? message_for(code) : message);
  if (!cause.empty()) send_as(Code::encoded, cause);
}

void Emitter::report(Code code, Span span, std::uint64_t column, std::string_view message) {
  tally_and_send({span, column, code, severity_of(code), message, {}, span.offset});
}

void Emitter::end(const End& end) {
  has_ended_ = has_ended_ || !halted();
  send(&Sink::on_end, end);
}

void Emitter::refuse(Code code, std::string_view message, Span span, Span end) {
  report(code, span, 1, message);
  this->end({end, Status::unsupported});
  halt(end.offset);
}

void Emitter::halt(std::uint64_t offset) {
  if (halted()) return;
  result_.stopped = true;
  result_.offset = offset;
}

void Emitter::tally_and_send(Diagnostic diagnostic) {
  if (halted()) return;
  diagnostic.column += bytes_before(diagnostic.span);
  reported_[static_cast<std::size_t>(diagnostic.code)] = true;
  tally(result_, diagnostic.severity);
  send(&Sink::on_diagnostic, diagnostic);
}

}  // namespace lifesax::core
