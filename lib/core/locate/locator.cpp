#include "core/locate/locator.hpp"

#include "core/locate/grammar.hpp"

#include <algorithm>
#include <utility>

namespace lifesax::core {
namespace {

// A pattern that prose has interrupted may go on within this many lines.
constexpr std::uint64_t longest_aside = 8;

std::string_view from_start_of(std::string_view part, std::string_view text) {
  return text.substr(up_to(part, text).size());
}

}  // namespace

Locator::Locator(const FormatTable& formats, const scan::Kernels& kernels, Patience patience,
                 Auction auction)
    : patience_{patience},
      auction_{std::move(auction)},
      teller_{formats, kernels},
      words_{formats, kernels, patience, teller_, above_, regions} {}

bool Locator::passes(const Piece& piece) const {
  if (!is_steady_ || line_is_comment_ || (auction_until_ && piece.offset > *auction_until_))
    return false;
  std::string_view text = piece.text;
  if (piece.first() && !open_->wrapping.margin.strip(text)) return false;
  if (state_ == State::file && closing_fence_.empty() &&
      (!piece.first() || (!text.empty() && (starts_as_cells(text) || teller_.places_cells(text)))))
    return true;
  return !text.empty() && text.front() != '>' && (piece.whole() || closing_fence_.empty()) &&
         !teller_.has_landmark(text);
}

void Locator::read(const Piece& piece) {
  if (auction_until_ && piece.offset > *auction_until_) auction_until_.reset();
  end_long_waits(piece);
  if (piece.first() && piece.offset < resume_at_) {
    read_text(piece, piece.text.substr(piece.index_of(resume_at_)), false);
  } else if (piece.last || !piece.text.empty()) {
    read_text(piece, piece.text, !piece.first());
  }
  line_is_comment_ = line_is_comment_ && !piece.last;
  is_steady_ = (state_ == State::body || state_ == State::file) && open_->is_pattern &&
               cells_.kind != Kind::word && !conflict_.is_open &&
               above_.earliest_claim() == UINT64_MAX;
}

// The text is cut at the closing fence. Whatever follows a fence or a pattern is a line of its own.
void Locator::read_text(const Piece& piece, std::string_view text, bool continues_line) {
  // A long line is taken to end as the one above did, unless a header has shown how lines end.
  const bool has_header = open_ != nullptr && open_->header && open_->header->line != piece.line;
  line_has_break_ = piece.last ? strip_break(text) : line_has_break_ && !has_header;
  if (line_has_break_ && open_ != nullptr && continues_line && !has_header &&
      (!open_->is_pattern || auction_until_))
    open_->wrapping.has_breaks = true;
  if (const std::uint64_t seam = std::exchange(seam_offset_, UINT64_MAX); seam != UINT64_MAX) {
    const std::size_t held = seam_.size();
    const std::size_t at =
        find_closing_fence(seam_ += text.substr(0, longest_markup), closing_fence_, true);
    if (at < held) {
      const Piece fence{text.substr(0, 0), seam + at, piece.line, 1};
      close_fences(fence, fence.text, 0);
      line_is_searched_ = true;
    }
  }
  for (bool is_first = true; is_first || !text.empty(); is_first = continues_line = false) {
    std::string_view inside = text;
    if (is_first && !continues_line && open_ != nullptr) open_->wrapping.margin.strip(inside);
    std::size_t fence = closing_fence_.empty()
                            ? std::string_view::npos
                            : find_closing_fence(inside, closing_fence_, is_below_cells_);
    std::string_view before = text;
    if (fence != std::string_view::npos) {
      fence += text.size() - inside.size();
      before = without_trailing_blanks(text.substr(0, fence));
      line_has_break_ = strip_break(before) || line_has_break_;
    }
    const bool is_only_fence =
        fence != std::string_view::npos && !continues_line &&
        grammar::matches(before, grammar::host::margin_of_fence >> grammar::eoi);
    const Rest rest = is_only_fence    ? Rest{}
                      : continues_line ? read_later_part(piece, before)
                                       : read_line(piece, before);
    if (rest) {
      text = from_start_of(*rest, text);
    } else if (fence != std::string_view::npos) {
      close_fences(piece, text, is_only_fence ? 0 : before.size());
      text = after_closing_fences(text.substr(fence));
    } else {
      break;
    }
  }
  if (piece.last || closing_fence_.empty()) return;
  seam_ = text.substr(text.size() - std::min(text.size(), closing_fence_.size()));
  seam_offset_ = piece.span(text.substr(text.size() - seam_.size())).offset;
}

void Locator::close_fences(const Piece& piece, std::string_view text, std::size_t at) {
  const Line edge{piece, text.substr(at, 0), text.substr(at, 0), Kind::edge};
  while (take(edge)) {
  }
  closing_fence_ = {};
  aside_.reset();
  above_.forget();
}

Locator::Rest Locator::read_line(const Piece& piece, std::string_view text) {
  line_is_searched_ = false;
  while (true) {
    // The text after the terminator of a body is another line.
    const bool has_cells = state_ == State::body || state_ == State::bare_body;
    Line line{piece, text, text};
    if (has_cells && strip_margin(line)) {
      const std::size_t end = teller_.runs().splitting.find_end(line.text);
      if (end != std::string_view::npos && end > 1 && is_in_word(line.text[end - 2]))
        line.whole = text.substr(0, line.lead().size() + end);
    }
    const Line told = tell(piece, line.whole);
    if (take(told)) continue;
    note(told);
    if (rest_) return std::exchange(rest_, std::nullopt);
    return told.text.starts_with('#') ? Rest{}
                                      : look_for_end(piece, from_start_of(told.text, text));
  }
}

Locator::Rest Locator::read_later_part(const Piece& piece, std::string_view text) {
  if (line_is_searched_) words_.search(piece, text);
  if (line_is_searched_ && !line_is_comment_) above_.note_more({piece, text, text});
  if (state_ == State::file && close_word({piece, text, text})) state_ = State::text;
  if (state_ == State::past_end || state_ == State::drawing)
    open_->end = Line{piece, text, text}.end();
  return line_is_comment_ ? Rest{} : look_for_end(piece, text);
}

Locator::Rest Locator::look_for_end(const Piece& piece, std::string_view text) {
  if (state_ != State::body && state_ != State::bare_body) return std::nullopt;
  const std::size_t end = teller_.runs().splitting.find_end(text);
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view terminator = text.substr(end - 1, 1);
  const Line line{piece, terminator, terminator, Kind::terminator};
  take(line);
  line_is_comment_ = false;
  if (end == text.size() && piece.last) return std::nullopt;
  close_body(line);
  state_ = State::text;
  line_is_searched_ = true;
  return text.substr(end);
}

// An uneven indent or an empty line does not end a pattern whose format has a terminator.
bool Locator::strip_margin(Line& line) const {
  const Region& region = open_ != nullptr ? *open_ : candidate_->region;
  const Margin& margin = region.wrapping.margin;
  const bool is_lenient =
      state_ == State::body || state_ == State::below_header || state_ == State::bare_body;
  return !line.starts_piece() || margin.strip(line.text) ||
         (is_lenient && (line.text.empty() || margin.is_blank()));
}

Line Locator::tell(const Piece& piece, std::string_view text) {
  Line line{piece, text, text};
  const bool is_between = state_ == State::text;
  const bool is_conflict = conflict_.part_in(text) != Conflict::Part::none;
  if (candidate_ && !is_conflict) candidate_->settle(line);
  if (is_conflict) {
    line.kind = Kind::conflict;
  } else if (!is_between) {
    line.kind = Kind::outside;
    if (!strip_margin(line)) return line;
    line.kind = Kind::conflict;
    if (conflict_.part_in(line.text) == Conflict::Part::none) teller_.tell(line, false, true);
    // A line such as `x=` may be damage, and so does not end a pattern that has cells.
    const bool has_cells = state_ == State::file || state_ == State::body;
    if (has_cells && line.kind == Kind::header &&
        !line.format->recognition.starts_pattern(line.text))
      line.kind = Kind::symbols;
    if (line.kind == Kind::opening && is_stray_backtick(line)) line.kind = Kind::symbols;
  } else {
    above_.meet(line);
    const Region* const above = aside_        ? aside_->region
                                : above_.head ? &above_.head->region
                                              : nullptr;
    const bool expects_cells =
        above != nullptr && (!line.starts_piece() || above->wrapping.margin.strip(line.text));
    if (expects_cells) teller_.tell(line, true, true);
    const std::string_view quoting = quoting_margin_of(text);
    const bool is_cells = line.kind >= Kind::comment && line.kind <= Kind::values;
    if (!expects_cells || (!is_cells && !quoting.empty() && line.lead().empty())) {
      line.text = text.substr(quoting.size());
      teller_.tell(line, true, false);
    }
  }
  return line;
}

// Keeps what later lines need of this one.
void Locator::note(const Line& line) {
  const bool is_comment = line.kind == Kind::comment || line.kind == Kind::signature;
  line_is_comment_ = is_comment;
  // The rows below a position may pass unread, so the position itself counts as cells.
  const bool is_cells = state_ == State::file || !(is_comment || line.kind == Kind::empty);
  is_below_cells_ = !rest_ && (is_below_cells_ || is_cells);
  if (line.kind != Kind::empty)
    is_lone_digit_ =
        line.piece.line == 1 && grammar::matches(line.piece.text, grammar::digit >> grammar::eoi);
  if (rest_) return;
  if (open_ == nullptr || is_in_comments()) {
    if (line.piece.offset < detection_window && !is_comment && line.kind != Kind::empty)
      ++(grammar::matches(line.whole, grammar::host::words) ? prose_lines_ : other_lines_);
    const bool is_title = line.kind == Kind::prose || line.kind == Kind::symbols;
    if (is_title && above_.head && above_.head->is_proved &&
        !(odd_row_ && odd_row_->span.offset >= above_.head->region.offset()) &&
        teller_.drawing().splitting.likeness(line.text) == Likeness::clear)
      odd_row_ = line.place_of(line.whole);
    return above_.note_text(line);
  }
  // The `#` lines at the end of a pattern go with the next header, if one follows.
  const bool may_be_next = line.kind == Kind::comment && state_ != State::preamble &&
                           !teller_.places_cells(line.text) &&
                           (above_.has_comments() || state_ == State::past_end ||
                            !grammar::matches(line.text, grammar::host::row_of_hashes));
  may_be_next ? above_.note_comments(line) : above_.forget_comments();
}

bool Locator::is_in_comments() const {
  return open_->wrapping.margin.text().find('#') != std::string_view::npos;
}

// Decides about any lines that the locator has held for longer than its patience, so that memory
// stays constant.
void Locator::end_long_waits(const Piece& piece) {
  const auto is_past = [&](std::uint64_t offset, std::size_t limit) {
    return offset < piece.offset && piece.offset - offset > limit;
  };
  if (aside_ && (piece.line > aside_->interruption.span.line + longest_aside ||
                 is_past(aside_->interruption.span.offset, held_preamble)))
    aside_.reset();
  if (candidate_ && is_past(candidate_->region.header->offset, held_preamble)) {
    candidate_.reset();
    state_ = State::text;
  }
  const bool is_crowded = regions.size() >= patience_.regions;
  if (above_.head && (is_crowded || is_past(above_.head->region.offset(), held_preamble))) {
    // Comments that have waited too long for a header are taken for the top of a file that has
    // none.
    const Head& head = *above_.head;
    if (state_ == State::text && head.titles == 0 &&
        (head.has_directive || (head.region.opens_input && regions.empty()))) {
      open(head, true);
      state_ = State::preamble;
    } else if (is_crowded || is_past(head.region.offset(), detection_window)) {
      above_.head.reset();
    }
  }
  if (is_crowded || is_past(above_.earliest_of_comments(), patience_.bytes))
    above_.forget_comments();
  if (open_ == nullptr) return;
  if (open_->end && is_past(open_->end->offset, patience_.bytes)) {
    if (state_ == State::drawing_gap) judge_drawing();
    close(*open_->end);
    state_ = State::text;
    return;
  }
  if (state_ == State::preamble && is_past(open_->offset(), held_preamble))
    open_->is_pattern = true;
  if (open_->is_pattern || !is_past(open_->offset(), held_preamble)) return;
  if (state_ == State::drawing) judge_drawing();
  open_->is_pattern = open_->is_pattern || state_ == State::bare_body;
  if (open_->is_pattern || !is_past(open_->offset(), patience_.bytes)) return;
  close(open_->start);
  state_ = State::text;
}

std::uint64_t Locator::settled() const {
  std::uint64_t offset = std::min({above_.earliest_claim(), words_.earliest_claim(), seam_offset_});
  if (candidate_) offset = std::min(offset, candidate_->region.offset());
  if (aside_) {
    const Region& region = *aside_->region;
    offset = std::min(offset, region.is_pattern ? region.end->offset : region.offset());
  }
  if (open_ == nullptr) return offset;
  if (!open_->is_pattern || auction_until_) return std::min(offset, open_->offset());
  return open_->end ? std::min(offset, open_->end->offset) : offset;
}

bool Locator::has_only_comments(bool is_file) const {
  const auto has_header = [](const Region& region) { return region.header.has_value(); };
  const std::optional<Head>& head = above_.head;
  return head && head->region.opens_input && head->titles == 0 &&
         (head->has_directive ||
          (is_file && std::none_of(regions.begin(), regions.end(), has_header)));
}

void Locator::pause(Span start, std::string_view line) {
  const Splitting& runs = teller_.runs().splitting;
  if (open_ == nullptr || has_named_rule_ || !open_->wrapping.margin.text().empty()) return;
  // If the unfinished line already holds a terminator, the bytes still to come cannot undo that.
  if (const std::size_t end = runs.find_end(line);
      state_ == State::body && end != std::string_view::npos && end > 1 &&
      std::all_of(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(end - 1), is_in_word)) {
    resume_at_ = start.offset + end;
    open_->end_of_cells = open_->end = {resume_at_, 0, start.line};
  } else if (state_ != State::past_end || above_.has_comments() || line.starts_with('#')) {
    return;
  }
  close(*open_->end);
  above_.forget();
  state_ = State::text;
  is_steady_ = false;
}

void Locator::finish(Span end) {
  const Piece piece{"", end.offset, end.line};
  seam_offset_ = UINT64_MAX;
  // A body or a file that is still open has no end of its own: it runs to the end of the input.
  Region* const last = open_ != nullptr && !open_->end ? open_ : nullptr;
  close_fences(piece, piece.text, 0);
  if (last != nullptr) last->runs_to_the_end = true;
  is_steady_ = false;
}

void Locator::claim_input(Place from, const Bid& bid) {
  Beginning all{from, {}};
  all.region.opens_input = true;
  seam_offset_ = UINT64_MAX;
  doubt_titles(all.region, bid);
  closing_fence_ = {};
  open(all, true);
  state_ = State::file;
}

}  // namespace lifesax::core
