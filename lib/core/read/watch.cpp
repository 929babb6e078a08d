#include "core/read/watch.hpp"

#include "core/detect/encodings.hpp"
#include "core/detect/sample.hpp"
#include "core/locate/markup.hpp"

#include <numeric>

namespace lifesax::core {

using Progress = Reader::Progress;

LineHandler& Watch::handler_of_plain_text() {
  const Progress progress = reader_->progress();
  const bool is_watching =
      progress == Progress::no_cells || seen_.signs.escaped != 0 || seen_.has_restored_escapes ||
      (progress == Progress::may_end && (seen_.spacing.may_be_doubled || !seen_.has_live_row));
  return is_watching ? static_cast<LineHandler&>(*this) : *reader_;
}

void Watch::read(const Piece& piece) {
  const Progress progress = reader_->progress();
  // The first piece of a line may have gone around this stage.
  if (std::exchange(seen_.last_line_inside, piece.line) != piece.line || piece.first()) {
    seen_.is_in_comment = piece.first() && is_comment(without_indent(piece.text));
    seen_.has_restored_escapes = false;
  }
  if ((piece.is_retyped() || seen_.signs.escaped != 0) && !seen_.is_in_comment &&
      progress != Progress::finished) {
    read_among_escapes(piece);
  } else {
    read_and_note_live_row(piece);
  }
  if (progress == Progress::no_cells) look_above_cells(piece);
  if (seen_.spacing.may_be_doubled && piece.first() && !piece.text.empty())
    seen_.spacing.add(piece);
}

void Watch::read_and_note_live_row(const Piece& piece) {
  Piece placed = piece;
  if (seen_.has_restored_escapes) placed.before = seen_.bytes_of_line;
  seen_.bytes_of_line = placed.before + placed.text.size();
  reader_->read(placed);
  if (seen_.has_live_row || seen_.is_in_comment || reader_->progress() != Progress::may_end) return;
  if (piece.first() && piece.text.starts_with('#')) seen_.directive_line = piece.line;
  seen_.has_live_row = piece.line != seen_.directive_line &&
                       piece.text.find_first_not_of(".-0,; \t") != std::string_view::npos;
  seen_.has_signs = seen_.has_live_row && (piece.text.find('*') != std::string_view::npos ||
                                           piece.text.find('$') != std::string_view::npos);
}

// Plain lines go around this stage until an escape has been undone. So any `*` or `$` that the
// reader has had before then was bare.
void Watch::read_among_escapes(const Piece& piece) {
  const auto has_read_signs = [&] { return seen_.has_signs || reader_->has_read_row_end(); };
  const Signs here = Signs::in(piece);
  const Signs above =
      seen_.signs.escaped == 0 && has_read_signs() ? Signs{.bare = Signs::both} : seen_.signs;
  const bool is_damaged = (here.escaped & (here.bare | above.bare)) != 0;
  const Piece given = is_damaged ? as_typed(piece, typed_source_) : piece;
  read_and_note_live_row(given);
  seen_.has_restored_escapes = seen_.has_restored_escapes || is_damaged;
  if (is_damaged) return;
  if ((here.bare & above.escaped & ~above.bare) != 0) {
    out_.withdraw_edits(Code::retyped);
    out_.report(Code::bad_cell, piece.span(), piece,
                "a * or a $ has no backslash here, so the backslash that was dropped from one "
                "above may be a damaged cell");
  }
  if ((here.escaped | above.escaped) != 0 && has_read_signs())
    seen_.signs = {here.bare | above.bare, here.escaped | above.escaped};
}

void Watch::look_above_cells(const Piece& piece) {
  if (piece.text.empty()) return;
  const bool is_text = !seen_.expects_cells && reader_->progress() == Progress::no_cells;
  if (is_text && !seen_.has_text_like_cells)
    seen_.has_text_like_cells = formats_.hides_cells(piece.text);
  if (!piece.first()) return;
  const bool is_comment_line = is_comment(piece.text);
  if (is_comment_line) seen_.last_comment_line = piece.line;
  if (is_text && !is_comment_line && !without_indent(piece.text).starts_with('#') &&
      seen_.encoding.empty())
    seen_.encoding = name_encoding(piece.text);
  // The rest of a comment that mail has broken is read as a row, and may well pass for one.
  if (seen_.soft_break_line + 1 == piece.line && seen_.soft_break_line != 0 && !is_comment_line &&
      reader_->progress() == Progress::may_end) {
    out_.report(Code::encoded, piece.span(), piece, advice_for_mail);
  }
  if (is_comment_line && piece.last && ends_in_soft_break(piece.text))
    seen_.soft_break_line = piece.line;
}

void Watch::Spacing::add(const Piece& piece) {
  if (last_line != 0) {
    step = std::gcd(step, piece.line - last_line);
    may_be_doubled = step > 1;
  }
  last_line = piece.line;
  ++(is_comment(piece.text) ? comments : rows);
}

// Rows may well have a dead one between each two, and one empty line may set a comment apart. More
// empty lines among the comments, or one after the last row, have no such meaning.
bool Watch::Spacing::is_doubled(std::uint64_t end_line) const {
  const bool ends_with_empty_line = end_line >= last_line + step;
  return may_be_doubled && rows >= 2 &&
         (comments >= 2 || ends_with_empty_line || (comments == 1 && rows >= 3));
}

void Watch::finish(Span end, std::uint64_t column) {
  const Progress progress = reader_->progress();
  // Where there are no cells, stray text may be what is left of them.
  if (progress == Progress::no_cells) out_.withdraw_edits(Code::stray_text);
  if (progress == Progress::no_cells && seen_.has_text_like_cells && out_.result().damage == 0) {
    out_.report(Code::lost_line_end, end, column,
                "the pattern has no cell, but a line of its text looks like cells, so line ends "
                "may be lost; copy it again with them");
  }
  if (progress == Progress::no_cells && !seen_.encoding.empty() && !out_.reported(Code::encoded))
    out_.report(Code::encoded, end, column, seen_.encoding);
  if (progress == Progress::no_cells && seen_.last_comment_line == end.line &&
      out_.result().damage == 0) {
    out_.report(Code::unexpected_end, end, column,
                "the file ends inside a comment and has no cell, so it is cut short");
  }
  const std::uint64_t end_line = seen_.is_wrapped ? seen_.last_line_inside : end.line;
  if (progress == Progress::may_end && reader_->takes_empty_lines_for_rows() &&
      seen_.spacing.is_doubled(end_line))
    out_.report(Code::double_spaced, end, column, message_for(Code::double_spaced));
}

void Watch::read_above(const Piece& piece) {
  describe_outside(piece);
  if (piece.first() && !is_comment(piece.text)) out_.hold_stray_text(piece);
  // With only comments around it, a line such as `#CXRLE` would place the pattern, and one that is
  // retyped, or has the marker of another format, would earn a note. In a comment, a fence would
  // open nothing.
  if (formats_.any(&Recognition::claims_comment, piece.text) ||
      find_opening_fence(piece.text, formats_) ||
      (piece.first() && is_comment(piece.text) &&
       (piece.is_retyped() || !out_.comment_marker.starts_with(piece.text.front())))) {
    out_.comment_marker = {};
    out_.withdraw_edits(Code::stray_text);
  }
  look_for_second_pattern(piece);
}

// A reader that has come to the terminator knows what may follow that.
void Watch::read_below(const Piece& piece) {
  // On a line of their own, joined cells could pass for the text before a signature.
  if (piece.line == out_.header_line && piece.text.find_first_of("#[:=") != std::string_view::npos)
    out_.withdraw_edits(Code::joined_lines);
  if (seen_.second_pattern && piece.end_in_input() > *seen_.second_pattern)
    seen_.is_past_pattern = true;
  if (reader_->progress() == Progress::finished && !seen_.is_past_pattern) {
    if (!halted()) reader_->read(piece);
  } else if (!piece.whole() || !piece.text.empty()) {
    // With no terminator, whether the text below is more of the pattern depends on how its lines
    // are spelled.
    if (reader_->progress() == Progress::may_end) out_.has_doubtful_lines = true;
    describe_outside(piece);
  }
  look_for_second_pattern(piece);
}

void Watch::describe_outside(const Piece& piece) {
  const std::string_view text = piece.first() ? without_indent(piece.text) : piece.text;
  out_.describe(piece, Description::Kind::comment, piece.text, text);
}

void Watch::look_for_second_pattern(const Piece& piece) {
  if (!seen_.second_pattern || piece.end_in_input() <= *seen_.second_pattern) return;
  const std::size_t start = piece.index_of(*seen_.second_pattern);
  seen_.second_pattern.reset();
  out_.report(Code::second_pattern, piece.span(piece.text.substr(start)), piece);
}

void Watch::enter_wrapping(const Piece& piece, Span span) {
  seen_.is_wrapped = true;
  out_.report(Code::wrapped, span, piece);
}

void Watch::meet_conflict(const Piece& piece) {
  out_.report(Code::merge_conflict, piece.span(), piece);
}

}  // namespace lifesax::core
