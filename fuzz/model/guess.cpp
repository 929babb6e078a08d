#include "model/model.hpp"

#include <algorithm>
#include <map>

namespace lifesax::fuzz::naive {
namespace {

using core::piece_size;

constexpr std::string_view cell_characters = ". Oo*xX";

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

bool has_third_column(std::string_view text) {
  for (const std::string_view heading : {"x", "y"}) {
    if (!eat(text, heading) || !(eat(text, ",") || eat(text, ";"))) return false;
  }
  return !text.empty() && is_letter(text[0]);
}

bool has_foreign_magic(std::string_view text) {
  std::string nuls;
  for (const char byte : text.substr(0, 4)) nuls += byte == 0 ? '0' : 'x';
  return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
         text.starts_with("\x1F\x8B") || text.starts_with("PK\3\4") || text.starts_with("PK\5\6") ||
         is_tar(text) || is_3d(text) || has_third_column(text) || nuls == "x0x0" || nuls == "0x0x";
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
  bool blocks = false;
  bool sections = false;
};

std::optional<Format> header_of(const Line& line) {
  std::string_view text = line.head;
  if (is_rle_header(text)) return Format::rle;
  if (is_macrocell_signature(text)) return Format::macrocell;
  return eat(text, "#mcell") ? Format::mcell : version_of(line);
}

Evidence gather(const std::vector<Line>& lines, std::optional<Format> named) {
  Evidence seen;
  bool cells_above = false;
  for (const Line& line : lines) {
    std::string_view text = line.head;
    const auto header = header_of(line);
    if (text == "!" && !seen.content.empty()) seen.bare_runs += "!";
    if (is_comment(text)) continue;
    if (header) {
      if (named && named != header && !(is_life(*named) && is_life(*header))) continue;
      seen.headers.emplace(*header, line.offset);
      if (!cells_above) break;
    } else if (text.starts_with('#')) {
      seen.blocks |=
          (is_directive(text, 'p') || is_directive(text, 'i') || is_directive(text, 'b')) &&
          (text.size() == 2 || std::isalpha(static_cast<unsigned char>(text[2])) == 0);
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

bool reads_as_states(const std::vector<Line>& window) {
  bool ended = false;
  bool row_end = false;
  bool count = false;
  for (const Line& line : window) {
    if (is_comment(line.head) || header_of(line) || line.head.starts_with('#')) {
      ended = line.raw == "!";
    } else {
      for (std::size_t at = 0; at < line.raw.size() && !ended; at += piece_size) {
        const std::string_view piece = line.raw.substr(at, piece_size);
        const std::string_view cells = piece.substr(0, piece.find('!'));
        if (!only(cells, "0123456789.$ ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy")) return false;
        const std::size_t tag = cells.find_first_not_of(digits, cells.find_first_of(digits));
        count |= tag != npos && !only(cells.substr(tag, 1), "$ ");
        row_end |= cells.find('$') != npos;
        ended = cells.size() != piece.size();
      }
    }
    if (ended) break;
  }
  return (ended ? 1 : 0) + (row_end ? 1 : 0) + (count ? 1 : 0) >= 2;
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

Guess with_no_header(const std::vector<Line>& window, std::string_view first_line,
                     const Evidence& seen, std::size_t size, std::size_t top,
                     std::optional<Format> named) {
  const std::size_t content = seen.content.empty() ? top : seen.content[0].offset;
  const std::string_view first = seen.content.empty() ? "" : seen.content[0].head;
  const bool runs = reads_as_runs(seen.bare_runs);
  const Guess as_rle{.format = Format::rle,
                     .header = content,
                     .preamble_end = top,
                     .has_states = !runs && reads_as_states(window)};
  Guess as_grid{named, 0, top};
  Guess as_pairs{named.value_or(Format::life106), 0, top};
  const bool has_ordinary_row =
      std::any_of(seen.content.begin(), seen.content.end(),
                  [](const Line& line) { return only(line.head, cell_characters); });
  const bool is_drawing = named == Format::grid || named == Format::plaintext;
  const bool typed_grid = (!named || (is_drawing && !has_ordinary_row)) &&
                          guess_typed_grid(window, seen.content, named.has_value(), as_grid);
  const bool typed_pairs = guess_typed_pairs(
      seen.content, size < 8 && !window.empty() && window[0].offset == content, as_pairs);
  const auto as = [&](std::optional<Format> format) {
    if (format == Format::plaintext || format == Format::grid) {
      as_grid.format = format;
      return as_grid;
    }
    return Guess{format,
                 format == Format::life105   ? top
                 : format == Format::life106 ? content
                                             : 0,
                 top};
  };

  const bool starts_with_damage = seen.bare_runs.find_first_of(",;") == npos &&
                                  as_pairs.header != content && first.find_first_of(digits) != npos;
  const bool is_row_of_sheet =
      only(first, "1\t") && std::count(first.begin(), first.end(), '1') == 2 && first.size() > 3;
  const auto all_content = [&](auto test) {
    return std::all_of(seen.content.begin(), seen.content.end(), test);
  };
  const bool is_in_ones = all_content([](const Line& line) { return only(line.raw, "1 "); }) &&
                          !all_content([](const Line& line) { return two_integers(line.head); });
  const bool starts_with_pair = two_integers(first) && !is_row_of_sheet && !is_in_ones;
  const bool looks_like_life =
      starts_with_pair || seen.blocks || seen.sections || starts_with_damage;
  if (named == Format::csv || (named == Format::life106 && typed_pairs && !looks_like_life))
    return as_pairs;
  if (named) return named == Format::rle ? as_rle : as(named);
  if (window.empty() || is_apgcode_without_cells(first)) return {};
  if (is_dblife_moves(first)) return as(Format::dblife);
  if (starts_with_pair) return as(Format::life106);
  if (is_apgcode(first)) return as(Format::apgcode);
  if (first_line.starts_with('!'))
    return as(are_dblife_rows(seen.content) ? Format::dblife : Format::plaintext);
  if (seen.blocks || seen.sections) return as(seen.blocks ? Format::life105 : Format::life106);
  std::optional<Format> drawing = by_characters(seen.content);
  const auto is_gap = [](const Line& a, const Line& b) { return b.number > a.number + 1; };
  if (drawing == Format::life105 && !first_line.starts_with('#') &&
      std::adjacent_find(window.begin(), window.end(), is_gap) != window.end())
    drawing = Format::grid;
  if (typed_grid) return as(drawing == Format::plaintext ? Format::plaintext : Format::grid);
  if (runs || as_rle.has_states) return as_rle;
  return typed_pairs ? as_pairs : as(drawing);
}

// Gives the index of the first line of content, if that is a pair that may be the size of the rest.
std::optional<std::size_t> find_size(const std::vector<Line>& window, std::optional<Format> named) {
  const auto is_text = [](const Line& line) {
    return line.head.starts_with('#') || header_of(line);
  };
  std::vector<const Line*> lines;
  for (const Line& line : window) {
    if (is_comment(line.head) || (lines.empty() && is_text(line))) continue;
    lines.push_back(&line);
    // A drawing whose format is named is looked at only down to its first ordinary row.
    if ((named == Format::grid || named == Format::plaintext) && only(line.head, cell_characters))
      break;
  }
  const auto is_pair = [](const Line* line) { return two_integers(line->head).has_value(); };
  const auto has_one = [](const Line* line) { return line->head.find('1') != npos; };
  if (lines.size() < 2 || !lines[0]->whole() || !is_pair(lines[0]) ||
      std::any_of(lines.begin() + 1, lines.end(), is_pair))
    return std::nullopt;
  std::string pair = ' ' + std::string{lines[0]->head} + ' ';
  std::replace(pair.begin(), pair.end(), '\t', ' ');
  const bool may_be_a_row =
      only(pair, "01 \xC2\xA0") && std::any_of(lines.begin() + 1, lines.end(), has_one) &&
      (lines.size() == 2 || pair.find(' ' + std::to_string(lines.size() - 1) + ' ') == npos);
  if (may_be_a_row) return std::nullopt;
  return lines[0] - window.data();
}

Guess guess_from(const std::vector<Line>& window, std::string_view first_line, std::size_t bytes,
                 std::size_t top, std::optional<Format> named) {
  if (!named && has_foreign_magic(first_line)) return {};
  Evidence seen = gather(window, named);

  if (seen.headers.contains(Format::life106)) {
    const std::size_t first = seen.headers[Format::life106];
    return {named.value_or(Format::life106),
            std::min(first, seen.headers.emplace(Format::life105, first).first->second), top};
  }
  for (const Format format : {Format::life105, Format::rle, Format::macrocell, Format::mcell}) {
    if (seen.headers.contains(format)) return {named.value_or(format), seen.headers[format], top};
  }
  return with_no_header(window, first_line, seen, bytes, top, named);
}

}  // namespace

bool is_macrocell_signature(std::string_view text) {
  return text.starts_with("[M1]") || text.starts_with("[M2]");
}

Guess guess(const std::vector<Line>& lines, std::size_t size, std::optional<Format> named) {
  const auto other = std::find_if(lines.begin(), lines.end(),
                                  [](const Line& line) { return !is_comment(line.head); });
  const std::size_t top = other == lines.end() ? size : other->offset;
  const std::vector<Line> window = within(lines, size, top + core::detection_window);
  const std::size_t bytes = size - (lines.empty() ? size : lines[0].offset);
  if (const std::optional<std::size_t> index = find_size(window, named)) {
    std::vector<Line> rows = window;
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(*index));
    Guess guessed = guess_from(rows, window[0].head, bytes, top, named);
    guessed.size_line = window[*index].offset;
    const Evidence seen = gather(rows, named);
    const bool is_life105 =
        guessed.format == Format::life105 && seen.headers.empty() && !seen.blocks && !seen.sections;
    if (is_life105 || guessed.format == Format::plaintext || guessed.format == Format::grid)
      return guessed;
  }
  return guess_from(window, window.empty() ? "" : window[0].head, bytes, top, named);
}

}  // namespace lifesax::fuzz::naive
