#include "core/locate/above.hpp"

#include "core/locate/grammar.hpp"

#include <utility>

namespace lifesax::core {
namespace {

namespace host = grammar::host;
using grammar::matches;

// Gives the line with its text moved on past a rule, if that matches.
template <class Rule>
std::optional<Line> after(Line line, const Rule& rule) {
  grammar::Text lead;
  if (!matches(line.text, grammar::text(rule), lead)) return std::nullopt;
  line.text.remove_prefix(lead.view.size());
  return line;
}

// A header behind `# ` is a comment too, to any pattern below it.
std::optional<Line> as_comment(const Line& line) {
  if (line.lead().find('#') == std::string_view::npos) {
    if (line.kind == Kind::comment) return line;
    if (!line.text.starts_with('#')) return std::nullopt;
  }
  return after({line.piece, line.whole, line.whole}, host::before_comment);
}

}  // namespace

Beginning::Beginning(Place place, std::string_view its_margin)
    : region{.from = place,
             .start = place.span,
             .wrapping = {place.span.offset, place.span.offset, Margin{its_margin}}} {}

Beginning::Beginning(const Line& line) : Beginning{line.from(), {}} { start_at(line); }

void Beginning::start_at(const Line& line) {
  if (std::exchange(has_start, true)) return;
  region.start = line.start();
  const std::string_view before = up_to(line.text, line.piece.text);
  if (line.lead().empty() || before == region.wrapping.margin.text()) {
    if (region.offset() == line.from().span.offset && !line.lead().empty())
      region.wrapping.start = region.start.offset;
    return;
  }
  region.wrapping.start = region.start.offset;
  region.wrapping.margin = Margin{before};
  is_settled = false;
}

void Beginning::settle(const Line& next) {
  if (is_settled || next.whole.empty() || next.piece.line == region.start.line) return;
  is_settled = true;
  Wrapping& wrapping = region.wrapping;
  std::string_view rest = next.whole;
  if (wrapping.margin.strip(rest)) return;
  // The formats allow an indent themselves, so one that the next line lacks is no wrapping.
  if (wrapping.margin.is_blank() && region.from.span.line == region.start.line)
    wrapping.start = wrapping.lead;
  const Margin quoting{quoting_margin_of(wrapping.margin.text())};
  wrapping.margin = quoting.strip(rest) ? quoting : Margin{};
}

bool Beginning::is_continued_by(const Line& line) const {
  std::string_view lead = line.lead();
  return (!line.starts_piece() || region.wrapping.margin.strip(lead)) &&
         without_indent(lead).empty() &&
         (!line.starts_piece() || line.lead().size() >= region.wrapping.margin.text().size());
}

void Above::start_file(Place from, std::uint64_t start, std::string_view margin) {
  forget();
  head.emplace(from, margin);
  head->region.wrapping.start = start;
  head->region.opens_input = from.span.offset == start;
  head->is_proved = true;
}

void Above::meet(const Line& line) {
  for (std::optional<Beginning>& comments : comments_) {
    if (comments) comments->settle(line);
  }
  if (head) head->settle(line);
  if (!line.starts_piece() || line.whole.empty()) return;
  // A pattern may start at the top of a quotation as at the top of a file, but the quotation may
  // have left its first lines out.
  const std::string_view quotation = line.whole.starts_with('>') || line.whole.starts_with(' ')
                                         ? quotation_of(line.whole)
                                         : std::string_view{};
  const std::size_t depth = without_trailing_blanks(quotation).size();
  if (std::exchange(quotation_, depth) == depth || depth == 0) return;
  if (head && ((head->has_directive && head->titles == 0) ||
               head->region.wrapping.margin.text().starts_with(quotation)))
    return;
  const bool is_proved = head && head->is_proved && !head->has_start;
  head.emplace(line.from(), depth == quotation.size() ? std::string{quotation} + ' ' : quotation);
  head->region.wrapping.start = line.place_of(line.whole.substr(quotation.size())).span.offset;
  head->is_proved = is_proved;
}

void Above::note_text(const Line& line) {
  const std::optional<Line> comment = as_comment(line);
  continue_comments(0, comment);
  continue_comments(1, comment ? after(*comment, host::comment_marker) : std::nullopt);
  if (line.kind == Kind::empty) return;
  note_in_head(line, comment);
  neighbours_[comment ? 0 : 1].keep(line);
}

void Above::note_comments(const Line& line) {
  if (comments_[0]) comments_[0]->settle(line);
  continue_comments(0, line);
}

void Above::note_in_head(const Line& line, const std::optional<Line>& comment) {
  constexpr unsigned most_titles = 3;
  const bool is_directive =
      line.kind == Kind::conflict ||
      (comment && matches(comment->text, host::directive_start | '!' >> !grammar::one_of("=[")));
  const Line& own = comment ? *comment : line;
  if (head && is_directive && head->titles != 0 && !head->has_directive) head.reset();
  if (head && (comment || is_directive) && (!head->has_start || head->is_continued_by(own))) {
    head->start_at(own);
    head->has_directive = head->has_directive || is_directive;
    if (head->hash_rows < 2 && matches(own.text, host::row_of_hashes)) ++head->hash_rows;
  } else if (head && head->is_proved && (head->has_directive || head->titles < most_titles)) {
    // At the top of a file, a line of prose does not end the comments. It may be the rest of a
    // comment that mail has broken, or the title of a table.
    if (!head->has_start)
      head->start_at({line.piece, line.whole,
                      line.whole.substr(std::min(line.whole.size(),
                                                 head->region.wrapping.margin.text().size()))});
    ++head->titles;
  } else if (is_directive) {
    head.emplace(own).has_directive = true;
  } else {
    head.reset();
  }
}

void Above::continue_comments(std::size_t depth, const std::optional<Line>& comment) {
  std::optional<Beginning>& comments = comments_[depth];
  if (!comment || !comment->text.starts_with('#')) return comments.reset();
  if (!comments || !comments->is_continued_by(*comment)) comments.emplace(*comment);
}

void Above::forget(bool keeps_outer_comments) {
  comments_[1].reset();
  for (Neighbour& neighbour : neighbours_) neighbour.text.clear();
  if (keeps_outer_comments) return;
  comments_[0].reset();
  head.reset();
}

Beginning Above::beginning_of(const Line& header) const {
  // A signature is the first line of its file, so only a directive above it can be the file's own.
  const bool takes_comments = header.kind == Kind::header;
  const auto is_its_top = [&] {
    if (!head->has_start) return !has_comments();
    if (!head->is_proved || (head->titles != 0 && !takes_comments)) return false;
    return head->has_directive || (takes_comments && head->titles == 0);
  };
  if (head && is_its_top() && head->is_continued_by(header)) {
    Beginning beginning = *head;
    beginning.start_at(header);
    return beginning;
  }
  for (const std::optional<Beginning>& comments : comments_) {
    if (takes_comments && comments && comments->is_continued_by(header)) return *comments;
  }
  return Beginning{header};
}

std::uint64_t Above::earliest_claim() const {
  return std::min(head ? head->region.offset() : UINT64_MAX, earliest_of_comments());
}

void Above::Neighbour::keep(const Line& line) {
  constexpr std::size_t longest = 256;
  text = line.whole.substr(line.whole.size() - std::min(line.whole.size(), longest));
  place = line.place_of(line.whole);
}

std::optional<Doubt> Above::doubt_of_runs() const {
  for (const Neighbour& neighbour : neighbours_) {
    if (teller_.runs().splitting.is_left_open(neighbour.text) &&
        neighbour.place.span.line >= neighbours_[1].place.span.line)
      return Doubt{neighbour.place};
  }
  return std::nullopt;
}

std::optional<Doubt> Above::doubt_of_rows(const Line& line) const {
  const Neighbour& neighbour =
      neighbours_[neighbours_[0].place.span.line > neighbours_[1].place.span.line ? 0 : 1];
  std::string_view text = neighbour.text;
  if (!Margin{line.lead()}.strip(text)) text.remove_prefix(quotation_of(text).size());
  const bool touches = neighbour.place.span.line + 1 == line.piece.line;
  if (teller_.drawing().splitting.likeness(text) < (touches ? Likeness::faint : Likeness::clear))
    return std::nullopt;
  return Doubt{neighbour.place};
}

}  // namespace lifesax::core
