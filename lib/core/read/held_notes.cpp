// The part of the Emitter that holds notes back, and decides whether they keep their edits.
#include "core/locate/markup.hpp"
#include "core/read/emitter.hpp"

namespace lifesax::core {

// After any of these, the lines that the reader has had are not simply those of a pattern file.
bool Emitter::offers_edits() const {
  if (header_line == 0 && (reported(Code::stray_text) || reported(Code::second_pattern)))
    return false;
  return !(has_doubtful_lines || reported(Code::wrapped) || reported(Code::uncertain_edge) ||
           reported(Code::merge_conflict) || reported(Code::encoded) ||
           reported(Code::lost_line_end) || reported(Code::double_spaced) ||
           reported(Code::bad_header));
}

HeldNote& Emitter::hold(Code code, Span span, const Piece& piece) {
  const auto found = std::find_if(notes_.begin(), notes_.end(), [&](const HeldNote& note) {
    return note.diagnostic.code == code;
  });
  HeldNote& note = found != notes_.end() ? *found : notes_.emplace_front();
  Diagnostic& diagnostic = note.diagnostic;
  const bool is_full = note.is_open && note.is_full();
  if (is_full) {
    // This note cannot wait to see whether damaged lines are the pattern's own.
    if (result_.damage != 0 && !note.must_go_on) diagnostic.fix.safe = false;
    release(note, span.offset);
  }
  if (std::exchange(note.is_open, true)) return note;
  diagnostic.fix.safe = !is_full || diagnostic.fix.safe;
  note.must_go_on = is_full && code == Code::retyped && diagnostic.fix.safe;

  const Source source = piece.source_or_self();
  reported_[static_cast<std::size_t>(code)] = note.may_have_edits = true;
  has_held_notes_ = true;
  note.excerpt = source.bytes;
  diagnostic.span = span;
  diagnostic.column = piece.column_of(span.offset) + bytes_before(span);
  diagnostic.code = code;
  diagnostic.severity = severity_of(code);
  diagnostic.message = message_for(code);
  diagnostic.excerpt_offset = source.offset;
  diagnostic.detail.clear();
  diagnostic.fix.edits.clear();
  return note;
}

HeldNote* Emitter::held(Code code) {
  for (HeldNote& note : notes_) {
    if (note.is_open && note.diagnostic.code == code) return &note;
  }
  return nullptr;
}

void Emitter::withdraw_edits(Code code) {
  if (HeldNote* const note = held(code)) note->withdraw_edits();
}

void Emitter::hold_stray_text(const Piece& piece) {
  has_doubtful_lines = has_doubtful_lines || piece.line == header_line;
  HeldNote& note = hold(Code::stray_text, piece.span(), piece);
  note.mend(Edit{piece.source_or_self().offset, 0, std::string{comment_marker}});
  // A line that has a marker already may be a directive that is out of its place.
  if (comment_marker.empty() || piece.line >= header_line ||
      without_indent(piece.text).starts_with('#'))
    note.withdraw_edits();
  // So much text is a document with a pattern in it. A note that went early could not tell that.
  if (note.is_full()) note.withdraw_edits();
}

void Emitter::release_notes(std::uint64_t offset) {
  if (!has_held_notes_) return;
  // Text that has other patterns in it, or stands between them, is no comment on this one.
  // And a line break on the header's line, or a byte less, may change which pattern is the first.
  if (reported(Code::second_pattern)) {
    for (const Code code : {Code::stray_text, Code::joined_lines}) withdraw_edits(code);
    if (const HeldNote* const note = held(Code::retyped); note != nullptr && !note->must_go_on)
      withdraw_edits(Code::retyped);
  }
  notes_.sort([](const HeldNote& a, const HeldNote& b) {
    return std::pair{a.diagnostic.span.offset, a.diagnostic.code} <
           std::pair{b.diagnostic.span.offset, b.diagnostic.code};
  });
  for (HeldNote& note : notes_) {
    if (note.is_open) release(note, offset);
  }
}

void Emitter::release(HeldNote& note, std::uint64_t offset) {
  note.is_open = false;
  if (!offers_edits() && !note.must_go_on) note.withdraw_edits();
  Fix& fix = note.diagnostic.fix;
  // With no header, the cells alone tell the format, and an edit among damaged ones may tip that.
  fix.safe = fix.safe && !fix.edits.empty() && (header_line != 0 || result_.damage == 0);
  for (Edit& edit : fix.edits) {
    if (edit.text.starts_with('\n')) {
      edit.text.replace(0, 1, line_end_->before(offset));
    } else if (edit.text.ends_with('\n')) {
      edit.text.replace(edit.text.size() - 1, 1, line_end_->before(offset));
    }
  }
  note.diagnostic.excerpt = note.excerpt;
  tally_and_send(note.diagnostic);
}

}  // namespace lifesax::core
