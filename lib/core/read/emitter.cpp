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
  const std::uint64_t column = piece.column_of(span.offset);
  if (!cause.empty()) next_.fix.edits.clear();
  send_next(code, span, column, message.empty() ? message_for(code) : message, source);
  if (!cause.empty()) send_next(Code::encoded, span, column, cause, source);
}

void Emitter::report(Code code, Span span, std::uint64_t column, std::string_view message) {
  send_next(code, span, column, message, {{}, span.offset});
}

Emitter& Emitter::with_numbers(std::string_view sentence, std::initializer_list<Wide> numbers) {
  write_numbers(next_.detail, sentence, numbers);
  return *this;
}

Emitter& Emitter::with_guess(std::uint64_t offset, std::uint64_t length, std::string_view text) {
  if (offers_edits()) next_.fix.edits.push_back({offset, length, std::string{text}});
  return *this;
}

void Emitter::end(const End& end) {
  has_ended_ = has_ended_ || !halted();
  send(&Sink::on_end, end);
}

void Emitter::refuse(Code code, std::string_view message, Span span, Span end) {
  for (HeldNote& note : notes_) note.withdraw_edits();
  release_notes(end.offset);
  report(code, span, 1, message);
  this->end({end, Status::unsupported});
  halt(end.offset);
}

void Emitter::halt(std::uint64_t offset) {
  if (halted()) return;
  result_.stopped = true;
  result_.offset = offset;
}

void Emitter::send_next(Code code, Span span, std::uint64_t column, std::string_view message,
                        const Source& line) {
  next_.span = span;
  next_.column = column + bytes_before(span);
  next_.code = code;
  next_.severity = severity_of(code);
  next_.message = message;
  next_.excerpt = line.bytes;
  next_.excerpt_offset = line.offset;
  reported_[static_cast<std::size_t>(code)] = true;
  // An edit above the header may change which of those lines are the pattern's own.
  if (next_.is_damage() && span.line < header_line) has_doubtful_lines = true;
  tally_and_send(next_);
  next_.detail.clear();
  next_.fix.edits.clear();
}

void Emitter::tally_and_send(const Diagnostic& diagnostic) {
  if (halted()) return;
  tally(result_, diagnostic.severity);
  send(&Sink::on_diagnostic, diagnostic);
}

}  // namespace lifesax::core
