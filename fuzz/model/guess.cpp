#include "model/model.hpp"

#include <algorithm>
#include <map>

namespace lifesax::fuzz::naive {
namespace {

using core::piece_size;

constexpr std::string_view cell_characters = ". Oo*xX";

bool is_comment(std::string_view text) {
  if (text.empty() || text == "#" || eat(text, "!") || eat(text, "#c") || eat(text, "##"))
    return true;
  if (is_directive(text, 'd') || is_directive(text, 'o')) return true;
  if (eat_directive(text, 'n')) return !is_blank(text);
  return eat(text, "#") && eat_gap(text);
}

bool is_bare(std::string_view text, char letter) {
  return eat_directive(text, letter) && is_blank(text);
}

bool is_life(Format format) { return format == Format::life105 || format == Format::life106; }

bool is_tar(std::string_view text) {
  using namespace std::string_view_literals;
  text.remove_prefix(std::min<std::size_t>(text.size(), 257));
  return text.starts_with("ustar\0"sv) || text.starts_with("ustar  \0"sv);
}

bool is_3d(std::string_view text) {
  return text.starts_with("3D") && eat(text, "3d") && eat_gap(text) && text.starts_with("version=");
}

bool has_foreign_magic(std::string_view text) {
  std::string nuls;
  for (const char byte : text.substr(0, 4)) nuls += byte == 0 ? '0' : 'x';
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
         text.starts_with("\x1F\x8B") || text.starts_with("PK\3\4") || text.starts_with("PK\5\6") ||
         is_tar(text) || is_3d(text) || nuls == "x0x0" || nuls == "0x0x";
}

// The non-empty lines that the window shows, with `raw` cut down to the part that counts.
std::vector<Line> within(const std::vector<Line>& lines, std::size_t size, std::size_t end) {
  std::vector<Line> seen;
  for (Line line : lines) {
    if (line.offset >= end) break;
    if (size >= end && line.offset + line.raw.size() >= end) {
      const std::size_t shown = end - line.offset;
      if (shown <= piece_size + core::max_trailing_blanks) break;
      line.raw =
          line.raw.substr(0, (shown - core::max_trailing_blanks - 1) / piece_size * piece_size);
    } else {
      line.raw = line.text;
    }
    if (!line.raw.empty()) seen.push_back(line);
  }
  return seen;
}

struct Evidence {
  std::map<Format, std::size_t> headers;
  std::vector<Line> content;
  std::string bare_runs;  // the content's pieces and lone `!` lines, each with a line end
  bool foreign = false;
  bool blocks = false;
  bool sections = false;
};

Evidence gather(const std::vector<Line>& lines, std::optional<Format> named) {
  Evidence seen;
  bool cells_above = false;
  for (const Line& line : lines) {
    std::string_view text = line.head;
    const auto header = is_rle_header(text)        ? Format::rle
                        : text.starts_with("[M2]") ? Format::macrocell
                                                   : version_of(line);
    if (text == "!" && !seen.content.empty()) seen.bare_runs += "!";
    if (is_comment(text)) continue;
    if (header) {
      if (named && named != header && !(is_life(*named) && is_life(*header))) continue;
      seen.headers.emplace(*header, line.offset);
      if (!cells_above) break;
    } else if (eat(text, "#mcell")) {
      seen.foreign = true;
    } else if (text.starts_with('#')) {
      seen.blocks |= is_directive(text, 'p') || is_directive(text, 'i') || is_directive(text, 'b');
      seen.sections |= is_bare(text, 'r') || is_bare(text, 'a');
    } else {
      seen.content.push_back(line);
      cells_above |= only(text, cell_characters) || two_integers(text);
      for (std::size_t at = 0; at < line.raw.size(); at += piece_size) {
        (seen.bare_runs += line.raw.substr(at, piece_size)) += '\n';
      }
    }
  }
  return seen;
}

bool reads_as_runs(std::string_view text) {
  std::string_view start = text;
  eat_gap(start);
  eat_any_of(start, "$");
  if (eat_any_of(start, "0123456789bo").empty()) return false;
  while (eat_gap(text) || !eat_any_of(text, "0123456789bo\n").empty()) {
  }
  return text.starts_with('$') || text.starts_with('!');
}

std::optional<Format> by_characters(const std::vector<Line>& content) {
  std::map<char, std::size_t> counts;
  std::size_t all = 0;
  for (const Line& line : content) {
    for (const char byte : line.raw) ++counts[byte];
    all += line.raw.size();
  }
  const std::size_t kinds = counts.size();
  std::size_t ink = 0;
  std::size_t most = 1;
  for (const char byte : std::string_view{".Oo*xX"}) ink += counts[byte];
  for (const char byte : std::string_view{"Oo*xX"}) most = std::max(most, counts[byte]);
  if (2 * (ink + counts[' ']) <= all || (kinds >= 20 && 2 * ink <= all - counts[' ']))
    return std::nullopt;
  if (counts['O'] == most) return Format::plaintext;
  return counts['*'] == most && counts[' '] <= counts['.'] ? Format::life105 : Format::grid;
}

std::optional<Format> by_table(const std::vector<Line>& lines, const Evidence& seen) {
  if (lines.empty()) return std::nullopt;
  const std::string_view first = seen.content.empty() ? "" : seen.content[0].head;
  std::string_view moves = first;
  eat_any_of(moves, "0123456789hjkl");
  if (seen.foreign || moves == "@!") return std::nullopt;
  if (two_integers(first)) return Format::life106;
  if (lines[0].head.starts_with('!')) return Format::plaintext;
  if (seen.blocks) return Format::life105;
  if (seen.sections) return Format::life106;
  return reads_as_runs(seen.bare_runs) ? Format::rle : by_characters(seen.content);
}

}  // namespace

Guess guess(const std::vector<Line>& lines, std::size_t size, std::optional<Format> named) {
  const auto other = std::find_if(lines.begin(), lines.end(),
                                  [](const Line& line) { return !is_comment(line.head); });
  const std::size_t top = other == lines.end() ? size : other->offset;
  const std::vector<Line> window = within(lines, size, top + core::detection_window);
  if (!named && !window.empty() && has_foreign_magic(window[0].head)) return {};
  Evidence seen = gather(window, named);

  if (seen.headers.contains(Format::life106)) {
    const std::size_t first = seen.headers[Format::life106];
    return {named.value_or(Format::life106),
            std::min(first, seen.headers.emplace(Format::life105, first).first->second), top};
  }
  for (const Format format : {Format::life105, Format::rle, Format::macrocell}) {
    if (seen.headers.contains(format)) return {named.value_or(format), seen.headers[format], top};
  }
  if (named == Format::macrocell) return {named, 0, top};
  const auto format = named ? named : by_table(window, seen);
  return {format, format == Format::life105 || seen.content.empty() ? top : seen.content[0].offset,
          top};
}

}  // namespace lifesax::fuzz::naive
