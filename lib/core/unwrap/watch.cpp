#include "core/unwrap/watch.hpp"

#include "core/sample.hpp"
#include "core/unwrap/encodings.hpp"
#include "core/unwrap/marks.hpp"

#include <numeric>

namespace lifesax::core {

using Progress = Reader::Progress;

LineHandler& Watch::handler_of_plain_text() {
  const Progress progress = reader_->progress();
  const bool is_watching =
      progress == Progress::no_cells || (progress == Progress::may_end && spacing_.may_be_doubled);
  return is_watching ? static_cast<LineHandler&>(*this) : *reader_;
}

void Watch::read(const Piece& piece) {
  last_line_inside_ = piece.line;
  const Progress progress = reader_->progress();
  reader_->read(piece);
  if (progress == Progress::no_cells) look_above_cells(piece);
  if (spacing_.may_be_doubled && piece.first() && !piece.text.empty()) spacing_.add(piece);
}

void Watch::look_above_cells(const Piece& piece) {
  if (piece.text.empty()) return;
  const bool is_text = !expects_cells_ && reader_->progress() == Progress::no_cells;
  if (is_text && !has_text_like_cells_) has_text_like_cells_ = formats_.hides_cells(piece.text);
  if (!piece.first()) return;
  const bool is_comment_line = is_comment(piece.text);
  if (is_text && !is_comment_line && encoding_.empty()) encoding_ = name_encoding(piece.text);
  // The rest of a comment that mail has broken is read as a row, and may well pass for one.
  if (soft_break_line_ + 1 == piece.line && soft_break_line_ != 0 && !is_comment_line &&
      reader_->progress() == Progress::may_end) {
    out_.report(Code::encoded, piece.span(), piece, advice_for_mail);
  }
  if (is_comment_line && piece.last && ends_in_soft_break(piece.text))
    soft_break_line_ = piece.line;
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
  if (progress == Progress::no_cells && has_text_like_cells_ && out_.result().damage == 0) {
    out_.report(Code::lost_line_end, end, column,
                "the pattern has no cell, but a line of its text looks like cells, so line ends "
                "may be lost; copy it again with them");
  }
  if (progress == Progress::no_cells && !encoding_.empty() && !out_.reported(Code::encoded))
    out_.report(Code::encoded, end, column, encoding_);
  const std::uint64_t end_line = wrapping_.line == 0 ? end.line : last_line_inside_;
  if (progress == Progress::may_end && reader_->takes_empty_lines_for_rows() &&
      spacing_.is_doubled(end_line))
    out_.report(Code::double_spaced, end, column, message_for(Code::double_spaced));
}

void Watch::read_outside(const Piece& piece, Side side) {
  std::string_view text = piece.text;
  if (piece.first()) text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  out_.describe(piece, Description::Kind::comment, piece.text, text);
  if (!piece.first()) return;
  if (side == Side::above) {
    out_.report(Code::stray_text, piece.span(), piece);
  } else if (!has_seen_enough_below_) {
    look_below_pattern(piece, side);
  }
}

void Watch::look_below_pattern(const Piece& piece, Side side) {
  const std::string_view text = without_any_opening(piece.text, formats_);
  const Progress progress = reader_->progress();
  const bool starts_pattern = formats_.any(&Recognition::starts_pattern, text);
  const bool has_margin = piece.text.starts_with(wrapping_.margin.text());
  // Mail breaks a long quoted line, and a reply may be typed amid a quotation. Either one cuts a
  // pattern short, and one that has no mark for its end would not show it.
  const bool may_go_on =
      side == Side::past_margin && !starts_pattern &&
      (progress == Progress::no_cells || progress == Progress::may_end) &&
      (has_margin || piece.line == std::max(last_line_inside_, last_line_in_margin_) + 1);
  has_seen_enough_below_ = starts_pattern;
  if (has_margin) last_line_in_margin_ = piece.line;
  if (may_go_on && formats_.any(&Recognition::is_cells, text)) {
    has_seen_enough_below_ = true;
    out_.report(Code::unexpected_end, piece.span(), piece,
                "these cells lie past the end of the pattern's margin, and are not read; give "
                "every line the same margin");
  } else if (!may_go_on && !out_.reported(Code::second_pattern) &&
             (starts_pattern || formats_.any(&Recognition::opens_pattern, text))) {
    out_.report(Code::second_pattern, piece.span(), piece);
  }
}

void Watch::enter_wrapping(const Piece& piece, Span span) {
  out_.report(Code::wrapped, span, piece);
}

void Watch::meet_conflict(const Piece& piece) {
  out_.report(Code::merge_conflict, piece.span(), piece);
}

}  // namespace lifesax::core
