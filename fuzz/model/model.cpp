#include "model/model.hpp"

#include <algorithm>

namespace lifesax::fuzz::naive {
namespace {

std::vector<Line> split(std::string_view input) {
  std::vector<Line> lines;
  std::size_t at = input.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  while (at < input.size()) {
    const std::string_view raw = input.substr(at, input.find_first_of("\r\n", at) - at);
    std::string_view text = raw.substr(0, raw.find_last_not_of(" \t\x1A") + 1);
    if (raw.size() - text.size() > core::max_trailing_blanks) text = raw;
    lines.push_back({raw, text, text.substr(0, core::piece_size), at, lines.size()});
    at += raw.size();
    at += size_of_line_end(input.substr(at));
  }
  return lines;
}

}  // namespace

void Pattern::add(Big x, Big y, Big count, int state) {
  const Big right = std::min(x + count - 1, (Big{1} << 63) - 1);
  if (!fits(x) || !fits(y) || right != x + count - 1) damaged = true;
  if (!fits(x) || !fits(y)) return;
  cells.push_back({static_cast<std::int64_t>(y), static_cast<std::int64_t>(x),
                   static_cast<std::int64_t>(right), static_cast<std::uint8_t>(state)});
}

Pattern read(std::string_view input, std::optional<Format> named) {
  std::vector<Line> lines = split(input);
  const Guess guessed = guess(lines, input.size(), named);
  Pattern pattern;
  pattern.format = guessed.format;
  if (!guessed.format) return pattern;

  // Among comments too long to wait for the format, only the first few `#CXRLE` lines count.
  if (guessed.preamble_end > core::held_preamble) {
    std::size_t held = 0;
    std::erase_if(lines, [&](Line line) {
      const bool whole = line.whole();
      if (line.offset >= guessed.preamble_end) return false;
      if (!eat(line.head, "#cxrle")) return true;
      const bool is_lost = !whole || ++held > core::max_held_lines;
      pattern.damaged |= is_lost;
      return is_lost;
    });
  }
  std::erase_if(lines, [&](const Line& line) { return line.offset == guessed.size_line; });

  if (guessed.typed_pairs) {
    read_typed_pairs(lines, guessed, pattern);
  } else if (guessed.typed_grid) {
    read_typed_grid(lines, guessed, pattern);
  } else if (guessed.format == Format::mcell) {
    read_mcell(lines, pattern);
  } else if (guessed.format == Format::dblife) {
    read_dblife(lines, pattern);
  } else if (guessed.format == Format::apgcode) {
    read_apgcode(lines, pattern);
  } else if (guessed.format == Format::rle) {
    read_rle(lines, guessed, pattern);
  } else if (guessed.format == Format::macrocell) {
    read_macrocell(lines, input.size(), guessed, pattern);
  } else if (guessed.format == Format::plaintext || guessed.format == Format::grid) {
    read_grid(lines, pattern);
  } else {
    read_life(lines, input.size(), guessed, pattern);
  }
  return pattern;
}

}  // namespace lifesax::fuzz::naive
