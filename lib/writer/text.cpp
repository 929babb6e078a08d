#include "rules/rule.hpp"
#include "writer/encoder.hpp"

namespace lifesax::writer {
namespace {

// Drops all that a reader would, so that what is left can never read as a bare directive.
std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\x1A";
  constexpr std::string_view no_break_space = "\xC2\xA0";
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(no_break_space)) {
    text.remove_prefix(text.starts_with(no_break_space) ? no_break_space.size() : 1);
  }
  return text;
}

// Gives the length of the first line of a text that is longer than `width`.
std::size_t break_point(std::string_view text, std::size_t width) {
  if (const std::size_t space = text.rfind(' ', width); space != std::string_view::npos)
    return space;
  // A line must not end inside a UTF-8 character, which has up to three bytes after its first.
  const auto continues = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
  std::size_t at = width;
  while (at > width - 3 && continues(at)) --at;
  return at;
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::string flat{text};
  std::replace_if(
      flat.begin(), flat.end(), [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
  std::vector<std::string> lines;
  for (std::string_view rest = trim(flat); !rest.empty();) {
    const std::size_t size = rest.size() > width ? break_point(rest, width) : rest.size();
    if (const std::string_view line = trim(rest.substr(0, size)); !line.empty())
      lines.emplace_back(line);
    rest = trim(rest.substr(size));
  }
  return lines;
}

std::vector<std::string> wrap_all(const std::vector<std::string>& lines, std::size_t width) {
  std::vector<std::string> all;
  for (const std::string& line : lines) {
    const std::vector<std::string> parts = wrap(line, width);
    all.insert(all.end(), parts.begin(), parts.end());
    if (parts.empty()) all.emplace_back();
  }
  return all;
}

std::string without_blanks(std::string_view rule) {
  std::string packed{rule};
  std::erase_if(packed, [](char byte) { return byte <= ' ' || byte > '~'; });
  return packed;
}

void WriteContext::put_text(std::string_view marker, std::string_view text, std::size_t width,
                            std::string_view line_end) {
  for (const std::string& line : wrap(text, width)) {
    for (const std::string_view part :
         {marker, std::string_view{" "}, std::string_view{line}, line_end})
      out.put(part);
  }
}

void WriteContext::put_hash_comments() {
  constexpr std::size_t width = 70 - std::string_view{"#C "}.size();
  put_text("#N", metadata.name, width, "\n");
  put_text("#O", metadata.author, width, "\n");
  for (const std::string& line : wrap_all(metadata.lines, width))
    out.put((line.empty() ? "#C" : "#C ") + line + '\n');
}

std::string WriteContext::rule_as_word(bool (*fits)(const std::string& word)) {
  std::string word = metadata.rule;
  if (!grammar::allows_states(word)) {
    // `B3 / S23` closes up, but a remark after it must not join it.
    word = grammar::read_rule(metadata.rule).text;
    if (word != metadata.rule) losses.insert(Loss::rule);
    std::erase_if(word, [](char byte) { return byte == ' ' || byte == '\t'; });
  }
  if (word.empty() ||
      (word.size() <= max_rule_length && word == without_blanks(word) && fits(word)))
    return word;
  losses.insert(Loss::rule);
  return metadata.masks ? sinks::spell(*metadata.masks) : "";
}

}  // namespace lifesax::writer
