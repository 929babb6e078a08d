// The locator's steps through a file: where it starts with no header, and when prose ends it.
#include "core/locate/grammar.hpp"
#include "core/locate/locator.hpp"

#include <algorithm>
#include <utility>

namespace lifesax::core {

// At the top of the input, of fences or of a quotation, and below a directive, cells start a file.
bool Locator::open_file(const Line& line) {
  if (!above_.head || !above_.head->is_continued_by(line)) return false;
  Head head = *above_.head;
  const bool is_one_line = line.kind == Kind::runs || line.kind == Kind::word;
  if (head.titles != 0 && !head.has_directive && line.kind != Kind::values) return false;
  if (line.kind == Kind::symbols ? teller_.drawing().splitting.likeness(line.text) < Likeness::clear
                                 : is_one_line && head.titles != 0)
    return false;
  head.start_at(line);
  if (line.kind == Kind::symbols) odd_row_ = line.place_of(line.whole);
  if (!head.is_proved) {
    head.region.doubt =
        line.kind == Kind::runs ? above_.doubt_of_runs() : above_.doubt_of_rows(line);
  }
  open(head, line.kind == Kind::word);
  auction_until_ = open_->offset() + held_preamble;
  cells_.has_directive = head.has_directive;
  if (line.kind == Kind::word) cells_.kind = line.kind;
  cells_.has_titles = head.titles != 0 && !head.has_directive;
  const bool is_announced = head.has_directive || teller_.places_cells(line.text);
  cells_.weight = is_announced || (head.hash_rows != 0 && head.titles == 0) ? 1 : 0;
  if (line.kind == Kind::row || line.kind == Kind::values) count_cells(line);
  return true;
}

// In a drawing whose live cells are `#`, every row may look like a comment.
bool Locator::open_hashes(const Line& /*line*/) {
  const std::optional<Head>& head = above_.head;
  if (closing_fence_.empty() || !head || head->hash_rows < 2 || head->titles != 0 ||
      head->has_directive)
    return false;
  open(Head{*head}, true);
  auction_until_ = UINT64_MAX;
  return true;
}

bool Locator::open_sure_body(const Line& line) {
  const bool is_sure =
      teller_.runs().splitting.likeness(without_indent(line.text)) == Likeness::cells;
  return is_sure && open_file(line) && (open_->is_pattern = true);
}

bool Locator::count_cells(const Line& line) {
  const bool may_be_row = !open_->is_pattern && cells_.kind == Kind::values &&
                          grammar::matches(line.text, grammar::host::row_of_hashes);
  if (line.kind == Kind::comment && !may_be_row && !teller_.places_cells(line.text)) return false;
  if (cells_.kind == Kind::empty && line.kind != Kind::comment) {
    cells_.kind = line.kind;
    if (!open_->is_pattern) open_->wrapping.has_arrays = is_array(line.text);
  }
  if (!open_->is_pattern)
    open_->wrapping.has_breaks = open_->wrapping.has_breaks || line_has_break_;
  // One line between fences will do, unless it is as short as `1` or `*`.
  const bool is_enough =
      open_->header || open_->wrapping.has_arrays ||
      (!closing_fence_.empty() && line.kind == Kind::row && line.text.size() > 2 &&
       teller_.drawing().splitting.has_live_cell(line.text) &&
       teller_.drawing().splitting.is_distinct(line.text));
  const bool is_telling = cells_.has_titles
                              ? grammar::matches(line.text, grammar::host::number)
                              : open_->opens_input || without_indent(line.text).size() > 1;
  if (is_telling) cells_.weight = std::min(cells_.weight + 1, 2U);
  open_->is_pattern = open_->is_pattern || is_enough || cells_.weight == 2;
  return true;
}

// One backtick may be a damaged byte. So it opens nothing among the lines of a file, nor below an
// empty line if more of the file's cells follow it.
bool Locator::is_stray_backtick(const Line& line) const {
  if (line.fence.closing != "`" || state_ < State::preamble || state_ > State::gap) return false;
  if (state_ != State::gap) return state_ == State::preamble || open_->is_pattern;
  const std::size_t start = up_to(line.fence.text, line.whole).size() + line.fence.text.size();
  Line rest{line.piece, line.whole, line.whole.substr(start)};
  teller_.tell(rest, false, true);
  return open_->is_pattern &&
         (rest.kind == Kind::row || rest.kind == Kind::values || teller_.places_cells(rest.text));
}

bool Locator::is_part_of_file(const Line& line) { return open_->is_pattern || is_like_a_row(line); }

bool Locator::is_like_a_row(const Line& line) {
  return (line.kind == Kind::symbols && open_->is_pattern) ||
         teller_.drawing().splitting.likeness(line.text) >= Likeness::clear;
}

bool Locator::close_word(const Line& line) {
  if (cells_.kind != Kind::word || !line.piece.last) return false;
  close(line.end());
  return true;
}

// A format passes over the titles of a table, but one that looks like a row may be a row.
void Locator::doubt_titles(Region& region, const Bid& bid) const {
  const std::uint64_t offset = odd_row_ ? odd_row_->span.offset : UINT64_MAX;
  if (!region.doubt && offset >= region.offset() && offset < bid.pattern_offset)
    region.doubt = {*odd_row_};
}

bool Locator::set_aside(const Line& line) {
  const bool lost_margin = line.kind == Kind::outside;
  if (state_ == State::preamble) open_->is_pattern = true;
  if (lost_margin && state_ != State::gap && state_ != State::appendix) {
    Line bare{line.piece, line.whole, line.whole};
    bare.text.remove_prefix(std::min(line.whole.find_first_not_of(" \t>+-|/"), line.whole.size()));
    teller_.tell(bare, false, true);
    if (bare.kind >= Kind::row && bare.kind <= Kind::values && state_ != State::body) doubt(line);
  }
  aside_ = {open_, state_, line.place_of(line.whole), line.whole.ends_with(':'), lost_margin};
  close(line.from().span);
  return true;
}

bool Locator::resume_body(const Line& /*line*/) {
  if (!aside_ || (aside_->state != State::body && aside_->state != State::bare_body)) return false;
  resume();
  return true;
}

bool Locator::resume_file(const Line& line) {
  if (!aside_ || aside_->state < State::preamble || aside_->state > State::gap ||
      line.lead() != aside_->region->wrapping.margin.text())
    return false;
  // A drawing may stand by itself, below the words that introduce it. Values and blocks may not.
  const bool touches = line.piece.line == aside_->interruption.span.line + 1 && !aside_->introduces;
  const bool goes_on = line.kind == Kind::comment
                           ? teller_.places_cells(line.text)
                           : (aside_->lost_margin && cells_.kind == Kind::empty) ||
                                 (line.kind == cells_.kind &&
                                  (aside_->lost_margin || touches || line.kind == Kind::values));
  const bool is_credible =
      aside_->region->is_pattern || teller_.drawing().splitting.is_distinct(line.text);
  if (goes_on && is_credible) resume();
  return goes_on && is_credible;
}

void Locator::resume() {
  const Aside aside = *std::exchange(aside_, std::nullopt);
  while (&regions.back() != aside.region) regions.pop_back();
  open_ = aside.region;
  open_->end.reset();
  if (open_->bid && !open_->bid->format) open_->bid.reset();
  open_->is_pattern = true;
  // The reader reports prose among cells by itself. It cannot see that a margin was lost, so the
  // region carries that doubt.
  if (!open_->doubt && (aside.lost_margin || aside.state == State::bare_body))
    open_->doubt = {aside.interruption};
  above_.forget();
}

}  // namespace lifesax::core
