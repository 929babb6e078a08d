#include "core/detect/encodings.hpp"

#include "core/locate/markup.hpp"
#include "grammar/grammar.hpp"

#include <boost/spirit/home/x3/directive/repeat.hpp>

#include <utility>

namespace lifesax::core {
namespace {

constexpr std::string_view advice_for_html =
    "this is HTML; decode it first, or copy the pattern from the page as a browser shows it";
constexpr std::string_view advice_for_strings =
    "this is a string of JSON or source code, with \\n for its line ends; decode it first, as with "
    "jq -r";
constexpr std::string_view advice_for_numbers =
    "the lines are numbered; copy the pattern again without the numbers";
constexpr std::string_view advice_for_one_line =
    "the pattern stands on a comment's line, so its line ends were lost; copy it again with them";

namespace signs {

using namespace grammar;

inline constexpr auto name = omit[x3::repeat(1, 10)[letter | digit]];
inline constexpr auto html = '&' >> -lit('#') >> name >> ';' |
                             '<' >> -lit('/') >> &letter >> name >>
                                 (lit('>') | "/>" | " />" | ' ' >> name >> '=');
inline constexpr auto quoted_printable =
    lit("=3D") | "=0D" | "=0A" | "=20" >> eoi | "=C2=" | "=E2=";
inline constexpr auto escaped_line_end = lit("\\n") | "\\r";

inline constexpr auto line_number = indent >> natural;
inline constexpr auto after_number = one_of(".:)|") >> -space | space;

}  // namespace signs

template <class Rule>
bool shows(std::string_view line, const Rule& sign) {
  return grammar::matches(line, *(grammar::any - sign) >> sign);
}

// Numbered lines count up by one, and what follows the numbers is a pattern. A list of pairs may
// count up too, but has only another number there.
class LineNumbers {
 public:
  explicit LineNumbers(const FormatTable& formats) : formats_{formats} {}

  // Gives whether more lines could change the verdict.
  bool add(std::string_view line) {
    constexpr std::size_t enough = 40;
    grammar::Natural number;
    // A number that was copied from a column of its own has its text on the next line.
    if (std::exchange(awaits_text_, false) && !is_next_number(line, number)) {
      weigh(line);
      return true;
    }
    if (!is_next_number(line, number)) return false;
    next_ = number.value + 1;
    grammar::Text before;
    grammar::matches(line, grammar::text(signs::line_number >> -signs::after_number), before);
    awaits_text_ = before.view.size() == line.size();
    if (lines_ == 0 && before.view.back() >= '0' && before.view.back() <= '9')
      is_tight_ = !awaits_text_;
    weigh(line.substr(before.view.size()));
    return ++lines_ < enough;
  }

  [[nodiscard]] bool is_numbered() const { return lines_ >= 2 && has_pattern_; }

 private:
  bool is_next_number(std::string_view line, grammar::Natural& number) const {
    return grammar::matches(line, signs::line_number, number) &&
           (lines_ == 0 || number.value == next_);
  }

  // With nothing after it, a number may be a count, so then only a pattern's first line is a sign.
  void weigh(std::string_view text) {
    if (has_pattern_ || text.find_first_not_of("0123456789+-.,;eE \t") == std::string_view::npos)
      return;
    has_pattern_ = formats_.any(&Recognition::starts_pattern, text) ||
                   (!is_tight_ && formats_.any(&Recognition::is_cells, text));
  }

  const FormatTable& formats_;
  std::size_t lines_ = 0;
  std::uint64_t next_ = 0;

  bool awaits_text_ = false;
  bool is_tight_ = false;
  bool has_pattern_ = false;
};

bool has_numbered_lines(const Sample& sample) {
  LineNumbers numbering{sample.formats};
  sample.for_each([&](const Piece& piece, LineKind /*kind*/) {
    return !piece.first() || numbering.add(piece.text);
  });
  return numbering.is_numbered();
}

}  // namespace

// Quoted-printable fills a line to 76 bytes with the `=`, less what an escape had no room for.
// Any other `=` starts an escape.
bool ends_in_soft_break(std::string_view line) {
  using namespace grammar;
  constexpr auto hex = digit | omit[x3::char_('A', 'F')];
  return line.size() >= 74 && line.size() <= 76 &&
         matches(line, *((any - '=') | '=' >> hex >> hex) >> '=' >> eoi);
}

std::string_view name_encoding(std::string_view line) {
  if (shows(line, signs::escaped_line_end)) return advice_for_strings;
  if (ends_in_soft_break(line) || shows(line, signs::quoted_printable)) return advice_for_mail;
  return shows(line, signs::html) ? advice_for_html : "";
}

std::string_view name_certain_encoding(const Sample& sample) {
  const std::string_view top = sample.first_line;
  if (top.starts_with('"') && shows(top, signs::escaped_line_end)) return advice_for_strings;
  return grammar::matches(top, signs::line_number) && has_numbered_lines(sample)
             ? advice_for_numbers
             : "";
}

std::string_view name_likely_encoding(const Sample& sample) {
  // Any page or program has such signs, so they are named only beside something like a pattern.
  std::string_view cause;
  bool has_cells = false;
  sample.for_each([&](const Piece& piece, LineKind /*kind*/) {
    if (cause.empty()) cause = name_encoding(piece.text);
    has_cells = has_cells || sample.formats.hides_cells(piece.text);
    return cause.empty() || !has_cells;
  });
  if (!has_cells) return {};
  const bool is_one_comment =
      sample.first_line.starts_with('#') && sample.formats.hides_cells(sample.first_line);
  return cause.empty() && is_one_comment ? advice_for_one_line : cause;
}

}  // namespace lifesax::core
