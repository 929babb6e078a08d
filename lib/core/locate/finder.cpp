#include "core/locate/finder.hpp"

#include "core/detect/sample.hpp"
#include "grammar/grammar.hpp"

#include <utility>

namespace lifesax::core {

void WrappingFinder::read(const Piece& piece) {
  if (is_done_) return;
  std::string_view line = piece.text;
  if (piece.last && !line.empty()) has_break_ = strip_break(line) || (has_break_ && !piece.first());
  if (line.empty() || !piece.first()) return;
  line_ = piece.line;

  if (std::string_view inside = line; candidate_ && candidate_->wrapping.margin.strip(inside)) {
    look_for_closer_fit(line, inside);
  } else {
    close_candidate();
    if (has_header_) return settle({});
    if (!open_candidate(line)) return read_bare(line);
  }
  // After a closing mark, the rest of the line may open another candidate.
  std::optional<std::size_t> rest = read_in_candidate(line);
  while (rest && open_candidate(line, *rest)) rest = read_in_candidate(line);
}

void WrappingFinder::conclude(bool is_amid_comments) {
  if (is_done_) return;
  // Cells may still come below long comments, and then a pattern that has ended among them is text.
  if (is_amid_comments) reserve_.reset();
  close_candidate();
  settle(reserve_ && !has_header_
             ? reserve_->wrapping
             : Wrapping{.has_breaks = has_break_ && (is_amid_comments || is_below_comments_)});
}

// Until a pattern shows, a wider margin, or a mark inside a margin, takes the candidate's place.
void WrappingFinder::look_for_closer_fit(std::string_view line, std::string_view inside) {
  if (candidate_->has_start || candidate_->has_cells) return;
  const Wrapping& wrapping = candidate_->wrapping;
  std::optional<Opening> closer = find_margin(line, *formats_);
  if (closer && closer->wrapping.margin.text().size() > wrapping.margin.text().size() &&
      (!candidate_->is_below_comments || wrapping.closing_mark.empty())) {
    closer->wrapping.line = line_;
    closer->wrapping.closing_mark = wrapping.closing_mark;
    candidate_ = {*closer};
  } else if (wrapping.closing_mark.empty() && !is_comment(inside) &&
             find_opening_mark(line, 0, *formats_)) {
    open_candidate(line);
  }
}

// If the candidate closes on this line, gives the index at which the rest of the line starts.
std::optional<std::size_t> WrappingFinder::read_in_candidate(std::string_view line) {
  const Wrapping& wrapping = candidate_->wrapping;
  const std::size_t start =
      line_ == wrapping.line ? wrapping.skipped : wrapping.margin.text().size();
  const std::string_view inside = line.substr(std::min(start, line.size()));
  const std::size_t end =
      wrapping.closing_mark.empty()
          ? std::string_view::npos
          : find_closing_mark(inside, wrapping.closing_mark, candidate_->is_below_comments);
  weigh(without_trailing_blanks(inside.substr(0, end)));
  if (is_done_ || end == std::string_view::npos) return std::nullopt;
  close_candidate();
  return line.size() - after_closing_marks(inside.substr(end)).size();
}

// `from` is above 0 for the rest of a line after a closing mark.
bool WrappingFinder::open_candidate(std::string_view line, std::size_t from) {
  std::optional<Opening> opening = from == 0 ? find_margin(line, *formats_) : std::nullopt;
  if (opening && opening->wrapping.margin.is_blank()) {
    // Formats allow some indents, so below a pattern's own `#` lines an indent is no margin.
    if (has_directive_) return false;
    has_header_ = formats_->any(&Recognition::is_header, line);
  }
  if (!opening && (from != 0 || kind_of(line, *formats_) == LineKind::content))
    opening = find_opening_mark(line, from, *formats_);
  if (!opening) return false;
  opening->wrapping.line = line_;
  candidate_ = {*opening};
  return true;
}

void WrappingFinder::weigh(std::string_view inside) {
  if (inside.empty()) return;
  Candidate& candidate = *candidate_;
  const bool is_text = is_comment(inside);
  const bool is_cells =
      !is_text && (is_array(inside) || formats_->any(&Recognition::is_cells, inside));
  const bool was_started = candidate.has_start;
  candidate.has_start = was_started || formats_->any(&Recognition::starts_pattern, inside);
  candidate.is_below_comments = candidate.is_below_comments || !is_text;
  const bool is_dead_row = inside.find_first_not_of(".0, \t") == std::string_view::npos;
  if (!is_text && !inside.starts_with('#'))
    candidate.cells_less_prose += is_cells || is_dead_row ? 1 : -1;
  if (!candidate.has_cells) note_layout_in(candidate.wrapping, inside);
  candidate.goes_on = was_started;
  candidate.has_cells = candidate.has_cells || is_cells || (was_started && !is_text);
  if (candidate.has_start && candidate.has_cells && !candidate.is_in_comment)
    settle(candidate.wrapping);
}

void WrappingFinder::close_candidate() {
  const std::optional<Candidate> closed = std::exchange(candidate_, std::nullopt);
  if (!closed || reserve_) return;
  // Below a pattern's own `#` or `!` lines, cells with something before them are damaged ones.
  const bool holds_pattern =
      closed->has_start
          ? closed->has_cells || closed->goes_on || !closed->wrapping.closing_mark.empty()
          : closed->has_cells && closed->cells_less_prose >= 0 && !has_directive_;
  if (holds_pattern) reserve_ = static_cast<const Opening&>(*closed);
}

void WrappingFinder::read_bare(std::string_view line) {
  using namespace grammar;
  const LineKind kind = kind_of(line, *formats_);
  // Markdown's titles and pictures start in the same way as comments.
  has_directive_ = has_directive_ || matches(line, '#' >> letter | '!' >> !lit('['));
  if (kind == LineKind::comment) return;
  is_below_comments_ = is_below_comments_ || kind == LineKind::content;
  if (kind != LineKind::header) {
    const bool is_cells = is_array(line) || formats_->any(&Recognition::is_cells, line);
    // In prose, one line may look like cells by chance.
    if (!is_cells && kind == LineKind::content) is_below_prose_ = true;
    if (!is_cells || (!is_array(line) && std::exchange(is_below_prose_, false))) return;
    if (reserve_ && !reserve_->is_in_comment) return settle(reserve_->wrapping);
  }
  Wrapping bare;
  note_layout_in(bare, line);
  settle(bare);
}

void WrappingFinder::note_layout_in(Wrapping& wrapping, std::string_view text) const {
  wrapping.has_breaks = wrapping.has_breaks || has_break_;
  wrapping.has_arrays = is_array(text);
}

void WrappingFinder::settle(const Wrapping& wrapping) {
  found_ = wrapping;
  is_done_ = true;
}

}  // namespace lifesax::core
