#include "core/read/unwrapper.hpp"

#include "core/detect/sample.hpp"
#include "core/locate/marks.hpp"

#include <utility>

namespace lifesax::core {

using Side = Bystander::Side;

void Unwrapper::restart(const Wrapping& wrapping, LineHandler& inside, Bystander& bystander) {
  wrapping_ = wrapping;
  inside_ = &inside;
  bystander_ = &bystander;
  side_ = wrapping.line == 0 ? std::nullopt : std::optional{Side::above};
  handed_on_ = 0;
  is_announced_ = is_below_cells_ = is_in_conflict_ = is_array_line_ = is_between_rows_ = false;
  retyper_.restart(wrapping.has_marks_inside_lines());
}

bool Unwrapper::wants_each_empty_line() const {
  return !wrapping_.is_none() || inside_->wants_each_empty_line();
}

LineHandler& Unwrapper::handler_of_plain_text() {
  const bool is_idle = wrapping_.is_none() && !is_in_conflict_ && retyper_.is_idle();
  return is_idle ? inside_->handler_of_plain_text() : *this;
}

void Unwrapper::read(const Piece& piece) {
  retyper_.take(piece);
  for (const Piece* next = nullptr; !halted() && (next = retyper_.next()) != nullptr;) {
    // A reader would take an empty first piece for an empty line.
    if (next->last || !next->text.empty()) unwrap(*next);
  }
}

void Unwrapper::unwrap(const Piece& piece) {
  std::string_view text = piece.text;
  if (wrapping_.is_none()) {
    if (!piece.whole() || !is_conflict_mark(piece, text)) inside_->read(piece);
    return;
  }
  if (piece.first() && !enter_line(piece, text)) return;
  if (wrapping_.drops_indents && piece.first()) text = without_indent(text);
  if (!side_) return read_inside(piece, text);
  if (piece.whole() && text.starts_with('<') && is_conflict_mark(piece, text)) return;
  if (wrapping_.has_breaks && piece.last) strip_break(text);
  pass_outside(piece, text, piece.last, *side_);
}

// Takes the margin off a line, and notes whether the pattern starts or ends there. Gives whether
// the line has anything more to read.
bool Unwrapper::enter_line(const Piece& piece, std::string_view& text) {
  handed_on_ = 0;
  is_between_rows_ = false;
  if (side_ == Side::above && piece.line == wrapping_.line) {
    const std::size_t skipped = std::min(wrapping_.skipped, text.size());
    const std::size_t outside = std::min(wrapping_.outside, skipped);
    pass_outside(piece, without_trailing_blanks(text.substr(0, outside)), true, Side::above);
    announce(piece, text.substr(outside, skipped - outside));
    side_.reset();
    text.remove_prefix(skipped);
    return !text.empty() || !piece.last;
  }
  if (side_) return true;

  std::string_view line = text;
  if (wrapping_.has_breaks && piece.last) strip_break(line);
  if (std::string_view rest = line; wrapping_.margin.strip(rest)) {
    text.remove_prefix(line.size() - rest.size());
  } else if (!bystander_->awaits_end() || !(line.empty() || wrapping_.margin.is_blank())) {
    // A pattern that marks its own end outlasts an uneven indent, and an empty line.
    side_ = Side::past_margin;
  }
  return true;
}

bool Unwrapper::is_conflict_mark(const Piece& piece, std::string_view text) {
  if (is_in_conflict_ && is_conflict_divider(text)) return true;
  if (!is_conflict_edge(text)) return false;
  // Seven `>` with no conflict open may be a deep quotation, but Git's mark names one branch.
  const bool opens = text.front() == '<';
  if (!opens && !is_in_conflict_ && text.find(' ', 8) != std::string_view::npos) return false;
  bystander_->meet_conflict(piece);
  is_in_conflict_ = opens;
  return true;
}

void Unwrapper::read_inside(const Piece& piece, std::string_view text) {
  if (std::string_view line = text; wrapping_.has_breaks && piece.last && strip_break(line)) {
    announce(piece, text.substr(line.size()));
    text = line;
  }
  const bool starts_line = handed_on_ == 0 && !is_between_rows_;
  if (piece.whole() && is_conflict_mark(piece, text)) return;

  std::optional<std::string_view> after_mark;
  if (const std::string_view mark = wrapping_.closing_mark; !mark.empty()) {
    if (const std::size_t at = find_closing_mark(text, mark, is_below_cells_); at < text.size()) {
      after_mark = after_closing_marks(text.substr(at));
      text = without_trailing_blanks(text.substr(0, at));
      if (wrapping_.has_breaks) strip_break(text);
    }
    is_below_cells_ = is_below_cells_ || (starts_line && !text.empty() && !is_comment(text));
  }
  const bool is_last = piece.last || after_mark;
  if (wrapping_.has_arrays && starts_line) {
    const std::size_t start = text.find_first_not_of(" \t");
    is_array_line_ = start < text.size() && text.find_first_of("[({") == start;
  }
  if (is_array_line_) {
    split_array(piece, text, is_last);
  } else if (!text.empty() || (is_last && !(after_mark && starts_line))) {
    hand_on(piece, text, is_last);
  }
  if (!after_mark) return;
  side_ = Side::past_mark;
  pass_outside(piece, *after_mark, piece.last, *side_);
}

// A row ends with its closing bracket, and the next starts after the commas and brackets there.
void Unwrapper::split_array(const Piece& piece, std::string_view text, bool is_last) {
  while (!halted()) {
    if (is_between_rows_) {
      text.remove_prefix(std::min(text.find_first_not_of("])},; \t"), text.size()));
      if (text.empty()) return;
    }
    const std::size_t end = text.find_first_of("])}");
    is_between_rows_ = end != std::string_view::npos;
    if (!is_between_rows_) return hand_on(piece, text, is_last);
    hand_on(piece, text.substr(0, end + 1), true);
    text.remove_prefix(end + 1);
  }
}

void Unwrapper::hand_on(const Piece& piece, std::string_view text, bool is_last) {
  Piece part = part_of(piece, text, is_last);
  // The blanks of a line that holds only its margin may be the margin's own.
  part.had_blanks = piece.had_blanks && wrapping_.margin.text().empty();
  if (!halted()) inside_->read(part);
}

void Unwrapper::pass_outside(const Piece& piece, std::string_view text, bool is_last, Side side) {
  if (text.empty() && handed_on_ == 0) return;
  const Piece part = part_of(piece, text, is_last);
  if (!halted()) bystander_->read_outside(part, side);
}

void Unwrapper::announce(const Piece& piece, std::string_view passed_over) {
  if (!std::exchange(is_announced_, true))
    bystander_->enter_wrapping(piece, piece.span(passed_over));
}

Piece Unwrapper::part_of(const Piece& piece, std::string_view text, bool is_last) {
  source_ = piece.source_or_self();
  const std::uint64_t before = std::exchange(handed_on_, is_last ? 0 : handed_on_ + text.size());
  return {text, source_.offset_of(text.data()), piece.line, before, is_last, false, &source_};
}

}  // namespace lifesax::core
