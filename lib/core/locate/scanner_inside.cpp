// The lines of a pattern that has begun, among which the scanner looks for its end.
#include "core/locate/scanner.hpp"

#include <algorithm>
#include <utility>

namespace lifesax::core {

// Moves past all the lines before the next landmark at once.
void Scanner::pass_over_cells(Lines& lines) {
  if (lines.empty() || !is_below_cells_ || is_in_preamble_ || !margin_.text().empty()) return;
  // An empty line interrupts this, so the search is remembered.
  if (const std::uint64_t start = lines.offset_of(lines.start); start >= next_landmark_) {
    const auto size = static_cast<std::size_t>(lines.window + lines.last_end[-1] - lines.start);
    next_landmark_ = start + find_landmark({lines.start, size});
  }
  lines.take_while(piece_size, [&](std::string_view text, std::uint64_t offset) {
    if (offset + text.size() > next_landmark_) return false;
    scanned_.offset = offset;
    comments_.reset();
    return true;
  });
}

Scanner::Rest Scanner::read_inside(const Line& bare) {
  if (state_ == State::past_end) return read_past_end(bare);
  if (state_ == State::drawing) return read_drawn(bare);

  std::string_view text = bare.text;
  // A pattern that marks its own end outlasts an uneven indent, and an empty line.
  if (!margin_.strip(text) && (state_ != State::body || !(text.empty() || margin_.is_blank())))
    return leave_margin(bare);
  const std::size_t landmark = find_landmark(text);
  if (landmark == text.size()) {
    comments_.reset();
    is_in_preamble_ = is_in_preamble_ && text.empty();
    is_below_cells_ = is_below_cells_ || !text.empty();
    return std::nullopt;
  }
  const Line line = bare.after(bare.text.size() - text.size(), true);
  // The last line of a body has a landmark too, but can start nothing if only cells come before it.
  if (state_ == State::body && is_in_word(text.front()) &&
      row_->splitting.find_end(text) == landmark + 1)
    return look_for_end(line);
  if (try_next_start(bare, line)) return std::exchange(rest_, std::nullopt);
  line_is_text_ = is_comment(text);
  is_in_preamble_ = is_in_preamble_ && line_is_text_;
  // A comment that is held may have a margin of its own, behind which a `!` ends nothing.
  return look_for_end(comments_ && !text.starts_with('#') ? with_margin_found(bare) : line);
}

// A mark that could open another pattern ends this one, unless this one ends earlier in the line.
bool Scanner::ends_at_opening_mark(const Line& bare) const {
  const std::string_view text = bare.text;
  if (text.starts_with('#') || text.starts_with('!')) return false;
  const std::optional<Opening> mark = find_opening_mark(text, 0, formats_);
  if (!mark) return false;
  const Wrapping& wrapping = mark->wrapping;
  // One backtick may be a damaged cell.
  const std::string_view inside = text.substr(wrapping.skipped);
  if (wrapping.closing_mark == "`" && !inside.starts_with('#') && starts_.find(inside) == nullptr)
    return false;
  if (wrapping.outside == 0) return true;
  const std::size_t end = state_ == State::body ? row_->splitting.find_end(text) : text.size();
  return std::min(end, find_any_closing_mark(text, opened_with_backtick_, is_below_cells_)) >=
         wrapping.skipped;
}

// Gives whether the line starts the next pattern. A `#` line is held, since it may go with that.
bool Scanner::try_next_start(const Line& bare, const Line& inside) {
  const Line line = with_margin_found(inside.text.starts_with('#') ? inside : bare);
  if (line.lead.empty() && ends_at_opening_mark(bare)) {
    close(bare.from());
    rest_ = bare.text;
    return true;
  }
  const FormatRow* const row = starts_.find(line.text);
  if (row == nullptr) {
    const bool is_held =
        line.text.starts_with('#') &&
        (is_comment(line.text) || !formats_.any(&Recognition::is_cells, line.text));
    is_held ? hold_comment(line) : comments_.reset();
    return false;
  }
  const bool marks_its_end = row->splitting.find_end != nullptr;
  if (is_in_preamble_ && line.lead.size() == inside.lead.size()) {
    comments_.reset();
    follow(*row, line);
    return false;
  }
  std::optional<Beginning> comments = comments_;
  if (!marks_its_end || (comments && !comments->is_continued_by(line))) comments.reset();
  close(comments ? comments->from : bare.from());
  comments_ = comments;
  begin_at(line, *row);
  return true;
}

Scanner::Rest Scanner::look_for_end(const Line& line) {
  const std::string_view text = line.text;
  const std::size_t end =
      state_ == State::body ? row_->splitting.find_end(text) : std::string_view::npos;
  const std::string_view before_end = text.substr(0, end);
  constexpr scan::ByteSet in_closing_marks = scan::set_of(first_bytes_of_marks);
  const bool may_have_mark = tuning_.kernels->find_any(text.data(), before_end.size(),
                                                       in_closing_marks) != before_end.size();
  const std::size_t mark =
      may_have_mark ? find_any_closing_mark(before_end, opened_with_backtick_, is_below_cells_)
                    : std::string_view::npos;
  is_below_cells_ = is_below_cells_ || !line_is_text_;
  if (mark != std::string_view::npos) {
    // A line that holds only the mark is no row.
    close(mark == 0 && line.piece.first() && line.from().offset >= runner_.fed()
              ? line.from()
              : line.place_of(text.data() + mark));
    return after_closing_marks(text.substr(mark));
  }
  if (end == std::string_view::npos) return std::nullopt;
  const Span last = line.piece.span(text.substr(end - 1, 1));
  end_ = {last.offset + 1, 0, last.line};
  const bool ends_line = end == text.size() && line.piece.last;
  if (may_have_appendix_ && ends_line) {
    state_ = State::past_end;
    return std::nullopt;
  }
  close(end_);
  return ends_line ? Rest{} : after_closing_marks(text.substr(end));
}

Scanner::Rest Scanner::read_past_end(const Line& bare) {
  std::string_view text = bare.text;
  const bool has_margin = margin_.strip(text);
  if (has_margin && text.empty() && opened_input_) return std::nullopt;
  if (has_margin && row_->splitting.opens_appendix(text)) {
    state_ = State::file;
    return std::nullopt;
  }
  close(end_);
  return bare.text;
}

Scanner::Rest Scanner::read_drawn(const Line& bare) {
  std::string_view text = bare.text;
  if (margin_.strip(text)) {
    const std::string_view row = without_indent(text);
    const std::size_t mark = find_any_closing_mark(row, opened_with_backtick_, true);
    if (drawing_row_->splitting.is_drawn(row.substr(0, mark)) &&
        (!margin_.text().empty() || quoting_margin(text).empty()))
      return look_for_end(bare.after(bare.text.size() - text.size(), true));
  }
  close(scanned_);
  return bare.text;
}

// A line of cells just past the margin stays with its pattern, which then reports it.
Scanner::Rest Scanner::leave_margin(const Line& bare) {
  const std::string_view text = without_any_opening(bare.text, formats_);
  const bool was_cut_off = state_ == State::file && bare.piece.last &&
                           formats_.any(&Recognition::is_cells, text) &&
                           !formats_.any(&Recognition::starts_pattern, text) &&
                           !formats_.any(&Recognition::is_word, text);
  close(was_cut_off ? Span{bare.piece.end_in_input(), 0, bare.piece.line} : bare.from());
  return was_cut_off ? Rest{} : bare.text;
}

void Scanner::close(Span end) {
  runner_.end(end);
  state_ = State::nothing;
  comments_.reset();
}

void Scanner::peek(Span start) {
  const bool has_had_piece = scanned_.offset > start.offset;
  if (state_ != State::body || may_have_appendix_ || !margin_.text().empty() || has_had_piece ||
      peeked_line_ == start.line)
    return;
  const std::string_view partial_line =
      bytes_.between(start.offset, bytes_.end()).substr(0, piece_size / 2);
  const std::size_t end = row_->splitting.find_end(partial_line);
  if (end == std::string_view::npos) return;
  peeked_line_ = start.line;
  // Only then is it certain that the rest of the line cannot give it another meaning.
  if (end == 1 ||
      !std::all_of(partial_line.begin(),
                   partial_line.begin() + static_cast<std::ptrdiff_t>(end - 1), is_in_word))
    return;
  resume_at_ = start.offset + end;
  close({resume_at_, 0, start.line});
}

}  // namespace lifesax::core
