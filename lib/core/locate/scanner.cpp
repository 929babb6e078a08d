#include "core/locate/scanner.hpp"

#include <utility>

namespace lifesax::core {

Scanner::Scanner(const FormatTable& formats, const Tuning& tuning, const Options& options,
                 const HeldBytes& bytes, PatternRunner& runner)
    : formats_{formats},
      tuning_{tuning},
      options_{options},
      bytes_{bytes},
      runner_{runner},
      starts_{formats, &Recognition::starts_pattern},
      words_{formats, *tuning.kernels, runner},
      landmarks_{scan::set_of(std::string{formats.landmarks}.append(first_bytes_of_marks))} {
  for (const FormatRow& row : formats.rows) {
    if (row.splitting.is_drawn != nullptr) drawing_row_ = &row;
  }
}

void Scanner::read(const Piece& piece) {
  if (comments_ || rows_ || may_be_one_file_ || state_ == State::past_end) end_long_waits(piece);
  if (!piece.first()) {
    read_later_piece(piece);
  } else if (piece.offset < resume_at_) {
    read_line(piece, after_closing_marks(
                         piece.text.substr(static_cast<std::size_t>(resume_at_ - piece.offset))));
  } else if (piece.last || !piece.text.empty()) {
    read_line(piece, piece.text);
  }
  scanned_ = {piece.end_in_input(), 0, piece.line};
}

// These short cuts do what read() would for the most usual lines.
void Scanner::read_plain(Lines& lines) {
  for (Piece piece; !halted();) {
    if ((state_ == State::body || state_ == State::file) && tuning_.takes_short_cut(0))
      pass_over_cells(lines);
    if (!lines.take_plain(piece)) return;
    if (tuning_.takes_short_cut(0) && is_one_more_comment(piece)) {
      scanned_ = {piece.end_in_input(), 0, piece.line};
    } else {
      read(piece);
    }
  }
}

bool Scanner::is_one_more_comment(const Piece& piece) const {
  return piece.text.front() == '#' && state_ == State::nothing && comments_ && !may_be_one_file_ &&
         !is_reading_again_ && comments_->wrapping.margin.text().empty() &&
         piece.offset - comments_->from.offset <= longest_wait &&
         starts_.find(piece.text) == nullptr;
}

void Scanner::read_line(const Piece& piece, std::string_view text) {
  for (Rest rest = text; rest && !halted();) {
    Line line{piece, {}, *rest, {}};
    line.has_break = piece.last && strip_break(line.text);
    searches_line_ = line_is_text_ = false;
    rest = state_ == State::nothing ? read_between(line) : read_inside(line);
    if (rest && line.has_break)
      rest = {rest->data(), static_cast<std::size_t>(text.data() + text.size() - rest->data())};
  }
}

void Scanner::read_later_piece(const Piece& piece) {
  if (searches_line_) return words_.search(piece, piece.text);
  if (state_ == State::nothing || state_ == State::past_end || line_is_text_) return;
  if (const Rest rest = look_for_end({piece, {}, piece.text, {}})) read_line(piece, *rest);
}

// Nothing is held for ever, so that memory stays constant.
void Scanner::end_long_waits(const Piece& piece) {
  const auto is_long_ago = [&](Span from) {
    return piece.offset - std::min(piece.offset, from.offset) > longest_wait;
  };
  if (may_be_one_file_ && !top_ && piece.offset > detection_window)
    try_whole_input(piece.offset, false);
  if (top_ && is_long_ago({})) {
    const bool is_pattern = top_->has_directive || top_->rows != 0;
    is_pattern ? open_top(State::file) : top_.reset();
    may_be_one_file_ = false;
  }
  if (rows_ && is_long_ago(rows_->beginning.from)) rows_.reset();
  if (state_ == State::past_end && is_long_ago(end_)) close(end_);
  if (!comments_ || !is_long_ago(comments_->from)) return;
  if (state_ == State::nothing && piece.first()) release_comments({piece.offset, 0, piece.line});
  comments_.reset();
}

std::uint64_t Scanner::flush() {
  if (state_ != State::nothing) {
    runner_.feed_to(state_ == State::past_end ? end_.offset
                    : comments_               ? comments_->from.offset
                                              : scanned_.offset);
    return std::min(runner_.fed(), scanned_.offset);
  }
  if (may_be_one_file_) return 0;
  std::uint64_t needed = words_.needed_from().value_or(scanned_.offset);
  if (comments_) needed = std::min(needed, comments_->from.offset);
  return rows_ ? std::min(needed, rows_->beginning.from.offset) : needed;
}

void Scanner::finish(Span end, Ending ending) {
  if (top_ && top_->rows != 0) open_top(State::file);
  if (may_be_one_file_) try_whole_input(end.offset, true);
  if (state_ == State::nothing) release_comments(end);
  if (state_ == State::past_end) close(end_);
  if (state_ == State::drawing && ending == Ending::complete) close(scanned_);
  if (state_ != State::nothing) return runner_.end(end, ending);
  if (ending == Ending::complete) return;
  const Code code = ending == Ending::bad_gzip ? Code::bad_gzip : Code::trailing_bytes;
  runner_.report(code, end, message_for(code));
}

Line Scanner::with_margin_found(const Line& line) const {
  if (line.text.empty() || is_in_word(line.text.front())) return line;
  if (line.text.front() == '#' && !is_reading_again_) return line;
  // A comment such as `#` alone shows no margin by itself, but may repeat that of those above.
  std::string_view text = line.text;
  if (comments_ && !is_reading_again_ && comments_->wrapping.margin.strip(text) &&
      text.starts_with('#'))
    return line.after(line.text.size() - text.size(), true);
  const std::optional<Opening> opening = find_margin(line.text, formats_);
  if (opening && (is_reading_again_ || !opening->is_in_comment))
    return line.after(opening->wrapping.skipped, true);
  // Until it is read again, the margin of a comment is the comment's own marker.
  return opening ? line.after(line.text.find('#'), true) : line;
}

Scanner::Rest Scanner::read_between(const Line& bare) {
  // Most lines between patterns are empty, or prose with nothing in it to look into.
  const bool is_marked =
      !bare.text.empty() && (!is_in_word(bare.text.front()) || has_landmark(bare.text));
  if (!is_marked && !comments_ && !top_ && !drawing_row_->splitting.is_drawn(bare.text)) {
    rows_.reset();
    searches_line_ = true;
    words_.search(bare.piece, bare.text);
    return std::nullopt;
  }
  const Line line = with_margin_found(bare);
  // If the line starts a pattern, begin_at decides what becomes of the comments.
  if (const FormatRow* const row = has_landmark(line.text) ? starts_.find(line.text) : nullptr) {
    begin_at(line, *row);
    return std::exchange(rest_, std::nullopt);
  }
  const bool adds_comment =
      comments_ && line.text.starts_with('#') && comments_->is_continued_by(line);
  if (comments_ && !adds_comment && !(top_ && top_->has_directive)) {
    release_comments(bare.from());
    if (state_ != State::nothing) return bare.text;
  }
  if (try_opening(line)) return std::exchange(rest_, std::nullopt);
  return read_prose(bare);
}

// Takes a line that may belong to a pattern which has no first line of its own, or has not come to
// it yet. Gives whether the line is dealt with. If a pattern has ended on it, what follows is in
// `rest_`.
bool Scanner::try_opening(const Line& line) {
  const std::uint64_t patterns = runner_.patterns();
  const bool is_taken_at_top = top_ && try_top(line);
  if (runner_.patterns() != patterns) return true;
  // When comments are read again, only those behind a margin of `# ` wait for a header.
  if (line.text.starts_with('#') &&
      (!is_reading_again_ || line.margin.find('#') != std::string_view::npos)) {
    hold_comment(line);
    return true;
  }
  if (is_taken_at_top) comments_.reset();
  return try_drawing(line) || is_taken_at_top;
}

// A mark may open a pattern anywhere in a line. The text before it is searched for words.
Scanner::Rest Scanner::read_prose(const Line& line) {
  const std::optional<Opening> mark =
      has_landmark(line.text) ? find_opening_mark(line.text, 0, formats_) : std::nullopt;
  const std::size_t outside = mark ? mark->wrapping.outside : line.text.size();
  if (outside != 0) {
    top_.reset();
    release_comments(line.from());
    if (state_ != State::nothing) return line.text;
    searches_line_ = true;
    words_.search(line.piece, line.text.substr(0, outside));
  }
  if (!mark) return std::nullopt;

  // The margin of a quotation is repeated below, so the pattern's lead must begin with it.
  const std::string_view margin = mark->wrapping.margin.text();
  const std::size_t start = margin.empty() ? outside : 0;
  const Line from_mark{
      line.piece, {}, line.text.substr(start), line.text.substr(0, margin.size()), line.has_break};
  const Line inside = from_mark.after(mark->wrapping.skipped - start, false);
  if (inside.text.empty()) return std::nullopt;
  searches_line_ = false;
  const FormatRow* const row = starts_.find(inside.text);
  if (row != nullptr) begin_at(inside, *row);
  if (row != nullptr || try_opening(inside)) return std::exchange(rest_, std::nullopt);
  // A word between backticks is only text, and its closing backtick must not open a pattern.
  const std::size_t end =
      std::min(inside.text.find(mark->wrapping.closing_mark), inside.text.size());
  top_.reset();
  release_comments(line.from());
  if (state_ != State::nothing) return line.text;
  if (end == inside.text.size() && mark->wrapping.closing_mark.size() > 3) return inside.text;
  searches_line_ = true;
  words_.search(line.piece, inside.text.substr(0, end));
  return end == inside.text.size() ? Rest{} : after_closing_marks(inside.text.substr(end));
}

void Scanner::hold_comment(const Line& line) {
  rows_.reset();
  line_is_text_ = true;
  if (!comments_ || !comments_->is_continued_by(line)) comments_.emplace(line);
}

// No header has come below the comments, so they are text like any other. They may hold words, or a
// pattern that has `# ` for its margin.
void Scanner::release_comments(Span end) {
  if (!comments_) return;
  const Span from = comments_->from;
  comments_.reset();
  if (is_reading_again_) return;
  // Comments that hold no pattern may still be the top of a file of rows.
  const std::optional<Top> top = std::exchange(top_, std::nullopt);
  const std::uint64_t patterns = runner_.patterns();
  if (!second_source_) second_source_ = std::make_unique<LineSource>(*tuning_.kernels, *this);
  is_reading_again_ = true;
  second_source_->restart(from);
  second_source_->feed(bytes_.between(from.offset, end.offset));
  second_source_->finish();
  is_reading_again_ = false;
  if (state_ == State::nothing) comments_.reset();
  if (runner_.patterns() == patterns) top_ = top;
}

bool Scanner::try_drawing(const Line& whole) {
  const Line line =
      whole.lead.empty() ? whole.after(quoting_margin(whole.text).size(), true) : whole;
  const Splitting& drawing = drawing_row_->splitting;
  std::string_view row = without_indent(line.text);
  if (row.empty() || !drawing.is_drawn(row.substr(0, row.find_first_of("[<`")))) {
    rows_.reset();
    return false;
  }
  const std::size_t mark = find_any_closing_mark(
      row, rows_ ? rows_->beginning.opens_with_backtick : Beginning{line}.opens_with_backtick,
      true);
  row = row.substr(0, mark);
  if (!rows_ || !rows_->beginning.is_continued_by(line)) {
    rows_ = {Beginning{line}};
    rows_->beginning.start = line.place_of(row.data());
  }
  rows_->has_live_cell = rows_->has_live_cell || drawing.has_live_cell(row);
  if (!drawing.is_drawn(row) || ++rows_->count < 2 || !rows_->has_live_cell) {
    const bool may_go_on = mark == std::string_view::npos && drawing.is_drawn(row);
    if (!may_go_on) rows_.reset();
    return may_go_on;
  }
  Beginning beginning = std::exchange(rows_, std::nullopt)->beginning;
  beginning.wrapping.drops_indents = true;
  const Bid bid{.format = drawing_row_->format, .is_amid_text = true};
  open(beginning, State::drawing, &bid);
  rest_ = look_for_end(line);
  return true;
}

// This line starts a pattern of the row's format.
void Scanner::begin_at(const Line& line, const FormatRow& row) {
  const bool marks_its_end = row.splitting.find_end != nullptr;
  const bool takes_comments = marks_its_end && comments_ && comments_->is_continued_by(line);
  if (top_ && top_->rows != 0) {
    const std::optional<Beginning> comments = comments_;
    open_top(State::file);
    close(takes_comments ? comments->from : line.from());
    if (takes_comments) comments_ = comments;
  }
  const bool takes_top = top_ && top_->has_directive && top_->beginning->is_continued_by(line);
  if (!takes_comments && !takes_top) release_comments(line.from());
  if (state_ != State::nothing) close(line.from());

  Beginning beginning = takes_top        ? *top_->beginning
                        : takes_comments ? *comments_
                                         : Beginning{line};
  beginning.wrapping.has_breaks = line.has_break;
  // The format of a file is told as it is alone, since its first line leaves its dialect open.
  const Bid bid{.format = row.format};
  open(beginning, marks_its_end ? State::body : State::file,
       marks_its_end && !top_ ? &bid : nullptr, top_.has_value());
  follow(row, line);
  line_is_text_ = is_in_preamble_ = !is_in_word(line.text.front()) && is_comment(line.text);
  rest_ = look_for_end(line);
}

// Makes the open pattern one of the row's format, with this for its first line.
void Scanner::follow(const FormatRow& row, const Line& first) {
  const bool marks_its_end = row.splitting.find_end != nullptr;
  row_ = &row;
  state_ = marks_its_end ? State::body : State::file;
  may_have_appendix_ = marks_its_end && row.splitting.may_have_appendix(first.text);
}

void Scanner::open(const Beginning& beginning, State state, const Bid* bid, bool opens_input) {
  runner_.begin(beginning.placement(bid), beginning.start, opens_input);
  state_ = state;
  margin_ = beginning.wrapping.margin;
  opened_with_backtick_ = beginning.opens_with_backtick;
  opened_input_ = opens_input;
  is_below_cells_ = is_in_preamble_ = may_have_appendix_ = may_be_one_file_ = searches_line_ =
      false;
  comments_.reset();
  rows_.reset();
  top_.reset();
}

std::size_t Scanner::find_landmark(std::string_view text) const {
  return tuning_.kernels->find_any(text.data(), text.size(), landmarks_);
}

}  // namespace lifesax::core
