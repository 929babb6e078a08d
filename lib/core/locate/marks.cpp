#include "core/locate/marks.hpp"

#include "core/detect/sample.hpp"
#include "core/limits.hpp"
#include "grammar/grammar.hpp"

#include <boost/spirit/home/x3/directive/repeat.hpp>

namespace lifesax::core {
namespace {

namespace marks {

using namespace grammar;

// A dot is a cell, a double quote opens a string that needs decoding, and brackets open tags and
// arrays, so none of those is in a margin. A star is a cell too, unless a blank follows it.
inline constexpr auto margin_character = space | one_of(">+-|/;%:'~<=&@^_") | '*' >> &space;
inline constexpr auto comment_marker = +lit('#') >> &space;
// Only the first of these is certain before cells that have no first line, and the second before a
// mark.
inline constexpr auto quotation = +(indent >> '>') >> space;
inline constexpr auto margin_of_mark = -(+(indent >> one_of(">/+|")) >> -space);
inline constexpr auto row_of_hashes = +one_of("#.- \t") >> eoi;

inline constexpr auto language = indent >> letter >> *(letter | digit | one_of("_+-")) >> eoi;
inline constexpr auto line_break = keyword("<br") >> indent >> -lit('/') >> '>' >> eoi;
inline constexpr auto closing_tag = indent >> (lit("[/") | "</") >> +letter >> one_of("]>");
inline constexpr auto closing_marks = *(closing_tag | +one_of("`~")) >> indent;

inline constexpr auto open = one_of("[({") >> indent;
inline constexpr auto close = one_of("])}") >> indent;
inline constexpr auto value =
    digit | space | one_of("+-.,;\"eE") | keyword("true") | keyword("false") | one_of("#XxOo*");
// The first row of a wide grid may be longer than a piece, so two opening brackets are enough.
inline constexpr auto array = indent >> open >>
                              (&open | +value >> close >> -(one_of(",;") >> indent) >> &open) >>
                              *(value | open | close) >> *letter >> eoi;

constexpr auto seven(char byte) { return omit[x3::repeat(7)[lit(byte)]] >> (' ' | eoi); }

}  // namespace marks

using grammar::Text;
constexpr auto nowhere = std::string_view::npos;

constexpr auto closing_tags = std::to_array<std::string_view>(
    {"[/code]", "[/pre]", "[/tt]", "</code>", "</pre>", "</tt>", "</textarea>", "</nowiki>"});

// Moves past a rule at the start of the text, and gives whether it was there.
template <class Rule>
bool skip(std::string_view& text, const Rule& rule) {
  Text matched;
  if (!grammar::matches(text, grammar::text(rule), matched)) return false;
  text.remove_prefix(matched.view.size());
  return true;
}

// Moves past a tag such as `[code=rle]` or `<pre class="life">`, and gives its closing tag.
std::string_view skip_opening_tag(std::string_view& text) {
  using namespace grammar;
  for (const std::string_view tag : closing_tags) {
    const auto attributes = (space | '=') >> *(any - tag.back());
    if (skip(text,
             tag.front() >> keyword(tag.substr(2, tag.size() - 3)) >> -attributes >> tag.back()))
      return tag;
  }
  return {};
}

bool is_first_line(std::string_view text, const FormatTable& formats) {
  using namespace grammar;
  if (text.starts_with('#')) return !matches(text, marks::row_of_hashes);
  return text.starts_with('!') ||
         (!matches(text, space) && formats.any(&Recognition::is_header, text));
}

// Moves past the marks at the start of a text, and gives the one that closes the innermost.
std::string_view skip_opening_marks(std::string_view& text, const FormatTable& formats) {
  using namespace grammar;
  const std::string_view fence = text.starts_with('~') ? "~~~" : "```";
  if (text.starts_with(fence)) {
    skip(text, +lit(fence.front()));
    if (!formats.any(&Recognition::is_cells, text)) skip(text, marks::language);
    return fence;
  }
  if (skip(text, +lit('`'))) {
    // Prose uses one backtick as a quote, or for a word that is no pattern.
    const std::string_view inside = text.substr(0, text.find('`'));
    const bool is_closed = inside.size() != text.size();
    return text.empty() || is_first_line(inside, formats) ||
                   formats.any(is_closed ? &Recognition::is_word : &Recognition::is_cells, inside)
               ? "`"
               : "";
  }
  std::string_view closing;
  for (std::string_view tag; !(tag = skip_opening_tag(text)).empty();) closing = tag;
  return closing;
}

// The last bytes of a long line's first piece may be put off to the next, so no pattern starts
// there.
constexpr std::size_t furthest_start = piece_size - longest_mark;

}  // namespace

std::optional<Opening> find_margin(std::string_view line, const FormatTable& formats) {
  const auto opening_before = [&](std::string_view rest, bool is_in_comment) {
    const std::size_t size = line.size() - rest.size();
    if (size == 0 || size > std::min(Margin::max_size, furthest_start))
      return std::optional<Opening>{};
    return std::optional{
        Opening{{.skipped = size, .margin = Margin{line.substr(0, size)}}, is_in_comment}};
  };
  std::string_view rest = line;
  skip(rest, *marks::margin_character);
  if (std::string_view inside = rest;
      skip(inside, marks::comment_marker >> *marks::margin_character) &&
      is_first_line(inside, formats))
    return opening_before(inside, true);
  if (is_first_line(rest, formats)) return opening_before(rest, false);

  rest = line;
  if (!skip(rest, marks::quotation) || rest.empty()) return std::nullopt;
  const bool is_dead_row = rest.find_first_not_of('.') == nowhere;
  if (!is_dead_row && !formats.any(&Recognition::is_cells, rest)) return std::nullopt;
  return opening_before(rest, false);
}

std::optional<Opening> find_opening_mark(std::string_view line, std::size_t from,
                                         const FormatTable& formats) {
  Text margin;
  grammar::matches(line, grammar::text(marks::margin_of_mark), margin);
  if (margin.view.size() > Margin::max_size) return std::nullopt;
  // Most lines have no mark, and a search for each of its bytes passes a long row soonest.
  std::size_t first = nowhere;
  for (const char byte : first_bytes_of_marks) first = std::min(first, line.find(byte, from));
  // A few tries are enough for real text, and keep the work in proportion to the line.
  for (std::size_t at = first, tries = 0; at < line.size() && tries < 8; ++at) {
    const char byte = line[at];
    if (first_bytes_of_marks.find(byte) == nowhere || (byte == '~' && at != margin.view.size()))
      continue;
    std::string_view rest = line.substr(at);
    const std::string_view closing = skip_opening_marks(rest, formats);
    const std::size_t skipped = line.size() - rest.size();
    // A backtick at the end of a line of prose closes something, and opens nothing.
    const bool is_stray = closing == "`" && rest.empty() && at != margin.view.size();
    if (!closing.empty() && !is_stray && skipped <= furthest_start) {
      return Opening{{.outside = at == margin.view.size() ? 0 : at,
                      .skipped = skipped,
                      .margin = Margin{margin.view},
                      .closing_mark = closing}};
    }
    if (skipped > at) {
      // The backticks held no pattern, so their closing ones open none.
      at = std::min(line.find_first_not_of('`', line.find('`', skipped)), line.size()) - 1;
    } else if (at + 1 < line.size() && std::string_view{"cCpPtTnN"}.find(line[at + 1]) != nowhere) {
      ++tries;
    }
  }
  return std::nullopt;
}

std::size_t find_closing_mark(std::string_view line, std::string_view mark, bool is_below_cells) {
  for (std::size_t at = 0; (at = line.find(mark.front(), at)) != nowhere; ++at) {
    if (!grammar::matches(line.substr(at), grammar::keyword(mark))) continue;
    // The `!` that ends a pattern may stand alone before the mark.
    if (at <= 1 || !is_comment(line)) return at;
    const bool ends_line = after_closing_marks(line.substr(at, longest_mark)).empty();
    if (mark.size() == 1 ? is_below_cells && ends_line : is_below_cells || ends_line) return at;
  }
  return nowhere;
}

std::size_t find_any_closing_mark(std::string_view line, bool opened_with_backtick,
                                  bool is_below_cells) {
  std::size_t first = nowhere;
  const auto look_for = [&](std::string_view mark) {
    first = std::min(first, find_closing_mark(line, mark, is_below_cells));
  };
  if (line.find('/') != nowhere) std::for_each(closing_tags.begin(), closing_tags.end(), look_for);
  look_for(opened_with_backtick || line == "`" ? "`" : "```");
  return line.starts_with("~~~") ? 0 : first;
}

std::string_view after_closing_marks(std::string_view text) {
  skip(text, marks::closing_marks);
  return text;
}

std::string_view without_any_opening(std::string_view line, const FormatTable& formats) {
  strip_break(line);
  if (const auto opening = find_opening_mark(line, 0, formats)) {
    line.remove_prefix(opening->wrapping.skipped);
    return line.substr(0, find_closing_mark(line, opening->wrapping.closing_mark, true));
  }
  skip(line, *marks::margin_character);
  return line;
}

std::string_view quoting_margin(std::string_view line) {
  using namespace grammar;
  Text margin;
  matches(line, text(indent >> +(+(marks::margin_character - space) >> space)), margin);
  return margin.view.size() <= std::min(Margin::max_size, furthest_start) ? margin.view : "";
}

std::string_view without_indent(std::string_view line) {
  skip(line, grammar::indent);
  return line;
}

std::string_view without_trailing_blanks(std::string_view line) {
  while (!line.empty() && (line.back() == ' ' || line.back() == '\t')) line.remove_suffix(1);
  return line;
}

bool strip_break(std::string_view& line) {
  if (!line.ends_with('>')) return false;
  const std::size_t at = line.rfind('<');
  if (at == nowhere || !grammar::matches(line.substr(at), marks::line_break)) return false;
  line = without_trailing_blanks(line.substr(0, at));
  return true;
}

bool is_array(std::string_view line) { return grammar::matches(line, marks::array); }

bool is_conflict_edge(std::string_view line) {
  return grammar::matches(line, marks::seven('<') | marks::seven('>'));
}

bool is_conflict_divider(std::string_view line) {
  return grammar::matches(line, marks::seven('=') | marks::seven('|'));
}

}  // namespace lifesax::core
