#include "core/locate/markup.hpp"

#include "core/detect/sample.hpp"
#include "core/locate/grammar.hpp"

namespace lifesax::core {
namespace {

namespace host = grammar::host;
using grammar::matches;

constexpr auto closing_tags = std::to_array<std::string_view>(
    {"[/code]", "[/pre]", "[/tt]", "</code>", "</pre>", "</tt>", "</textarea>", "</nowiki>"});

// Moves past a rule at the start of the text, and gives whether it was there.
template <class Rule>
bool skip(std::string_view& line, const Rule& rule) {
  grammar::Text matched;
  if (!matches(line, grammar::text(rule), matched)) return false;
  line.remove_prefix(matched.view.size());
  return true;
}

template <class Rule>
std::string_view margin_of(std::string_view line, const Rule& rule) {
  std::string_view rest = line;
  skip(rest, rule);
  const std::size_t size = line.size() - rest.size();
  return line.substr(0, size <= Margin::max_size ? size : 0);
}

// Moves past a tag such as `[code=rle]` or `<pre class="life">`, and gives its closing tag.
std::string_view skip_opening_tag(std::string_view& line) {
  for (const std::string_view tag : closing_tags) {
    const auto attributes = (grammar::space | '=') >> *(grammar::any - tag.back());
    if (skip(line, tag.front() >> grammar::keyword(tag.substr(2, tag.size() - 3)) >> -attributes >>
                       tag.back()))
      return tag;
  }
  return {};
}

// Moves past the fences at the start of a text, and gives the one that closes the innermost.
std::string_view skip_opening_fences(std::string_view& line, const FormatTable& formats) {
  const std::string_view fence = line.starts_with('~') ? "~~~" : "```";
  if (line.starts_with(fence)) {
    skip(line, +grammar::lit(fence.front()));
    if (!formats.any(&Recognition::is_cells, line)) skip(line, host::language);
    return fence;
  }
  if (skip(line, +grammar::lit('`'))) {
    // Prose uses one backtick as a quote, or for a word that is no pattern.
    const std::string_view inside = line.substr(0, line.find('`'));
    const bool is_closed = inside.size() != line.size();
    const bool opens_pattern =
        (!is_closed && matches(inside, host::comment_start)) ||
        formats.any(&Recognition::starts_pattern, inside) ||
        formats.any(is_closed ? &Recognition::is_word : &Recognition::is_cells, inside);
    return line.empty() || opens_pattern ? "`" : "";
  }
  std::string_view closing;
  for (std::string_view tag; !(tag = skip_opening_tag(line)).empty();) closing = tag;
  return closing;
}

}  // namespace

std::optional<OpeningFence> find_opening_fence(std::string_view line, const FormatTable& formats) {
  const std::string_view margin = margin_of(line, host::margin_of_fence);
  // Most lines have no fence, and a search for each of its bytes passes a long row soonest.
  std::size_t first = std::string_view::npos;
  for (const char byte : first_bytes_of_fences) first = std::min(first, line.find(byte));
  // A few tries are enough for real text, and keep the work in proportion to the line.
  for (std::size_t at = first, tries = 0; at < line.size() && tries < 8; ++at) {
    const char byte = line[at];
    if (first_bytes_of_fences.find(byte) == std::string_view::npos ||
        (byte == '~' && at != margin.size()))
      continue;
    std::string_view rest = line.substr(at);
    const std::string_view closing = skip_opening_fences(rest, formats);
    const std::size_t skipped = line.size() - rest.size();
    // A backtick at the end of a line of prose closes something, and opens nothing.
    const bool is_stray = closing == "`" && rest.empty() && at != margin.size();
    if (!closing.empty() && !is_stray) return {{line.substr(at, skipped - at), margin, closing}};
    if (skipped > at) {
      // The backticks held no pattern, so their closing ones open none.
      at = std::min(line.find_first_not_of('`', line.find('`', skipped)), line.size()) - 1;
    } else if (matches(line.substr(at + 1), grammar::one_of("cCpPtTnN"))) {
      ++tries;
    }
  }
  return std::nullopt;
}

std::size_t find_closing_fence(std::string_view line, std::string_view fence, bool is_below_cells) {
  for (std::size_t at = 0; (at = line.find(fence.front(), at)) != std::string_view::npos; ++at) {
    if (!matches(line.substr(at), grammar::keyword(fence))) continue;
    // The `!` that ends a pattern may stand alone before the fence.
    if (at <= 1 || !is_comment(line)) return at;
    const bool ends_line = after_closing_fences(line.substr(at, longest_markup)).empty();
    if (fence.size() == 1 ? is_below_cells && ends_line : is_below_cells || ends_line) return at;
  }
  return std::string_view::npos;
}

std::string_view after_closing_fences(std::string_view text) {
  skip(text, host::closing_fences);
  return text;
}

std::string_view quotation_of(std::string_view line) { return margin_of(line, host::quotation); }

std::string_view quoting_margin_of(std::string_view line) {
  return margin_of(line, host::quoting_margin);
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
  if (at == std::string_view::npos || !matches(line.substr(at), host::line_break)) return false;
  line = without_trailing_blanks(line.substr(0, at));
  return true;
}

bool is_array(std::string_view line) { return matches(line, host::array); }

Conflict::Part Conflict::part_in(std::string_view line) const {
  if (matches(line, host::conflict_start | host::lone_conflict_end)) return Part::edge;
  if (!is_open) return Part::none;
  if (matches(line, host::conflict_end)) return Part::edge;
  return matches(line, host::conflict_divider) ? Part::divider : Part::none;
}

}  // namespace lifesax::core
