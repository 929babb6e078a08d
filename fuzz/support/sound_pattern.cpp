#include "support/sound_pattern.hpp"

#include "kit/samples/sample.hpp"

#include <algorithm>

namespace lifesax::fuzz {
namespace {

constexpr std::uint64_t most_cells = 3000;

bool is_sound(std::string_view text) {
  constexpr auto first_lines = std::to_array<std::string_view>(
      {"#Life 1.0", "[M2]", "#MCell", "!Name:", "x = ", "#N ", "#CXRLE"});
  const auto starts_text = [&](std::string_view line) { return text.starts_with(line); };
  if (std::none_of(first_lines.begin(), first_lines.end(), starts_text)) return false;
  const Reading reading{text};
  Count cells = 0;
  for (const Run& run : reading.runs) cells += run.length;
  const auto is_harmless = [](Code code) {
    return code == Code::far_position || code == Code::odd_cell;
  };
  // Any format may open with a comment, but only RLE has its own first line below comments.
  const bool has_own_start =
      text.find("\nx = ") != npos || (!text.starts_with("#N") && !text.starts_with("#C"));
  // Behind a margin, a header needs a plain line of cells below it, with no signature after the
  // `!`.
  const std::size_t end = text.find('!', text.starts_with("x = ") ? 0 : text.find("\nx = "));
  const bool ends_plainly =
      end == npos || text.substr(end, text.find('\n', end) - end).find_first_of("#[:=") == npos;
  // A closing mark directly after a position would make the file look cut short there.
  const std::size_t last_line = text.rfind('\n', text.size() - 2) + 1;
  const bool ends_in_position =
      text.substr(last_line, 2) == "#P" || text.substr(last_line, 2) == "#p";
  return cells != 0 && cells <= most_cells && has_own_start && ends_plainly && !ends_in_position &&
         std::all_of(reading.codes.begin(), reading.codes.end(), is_harmless);
}

// Blanks at the end of a line say nothing, and mail drops them.
std::string with_plain_bytes(std::string_view text) {
  std::string plain;
  for (const char byte : text) {
    while (byte == '\n' && plain.ends_with(' ')) plain.pop_back();
    const bool is_plain =
        byte >= ' ' && byte <= '}' && std::string_view{"`<>\\"}.find(byte) == npos;
    if (is_plain || byte == '\n') plain += plain.ends_with('[') && byte == '/' ? '_' : byte;
  }
  return plain;
}

// A line that is no row or comment must fit in a piece, after it has grown on its way too.
bool has_short_lines(std::string_view text) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    const std::string_view line = text.substr(start, end - start);
    const bool may_be_long = line.find_first_not_of(".O") == npos || line.starts_with("#C ") ||
                             line.find_first_not_of("0123456789bo$!") == npos;
    if (line.size() > 800 && !may_be_long) return false;
  }
  return true;
}

}  // namespace

std::optional<std::string> sound_pattern_from(std::string_view input, Choices& choices) {
  std::string text = with_plain_bytes(input);
  if (!is_sound(text) || choices.one_in(4)) return written_pattern_from(input, choices);
  return has_short_lines(text) ? std::optional{text} : std::nullopt;
}

std::optional<std::string> written_pattern_from(std::string_view input, Choices& choices) {
  constexpr std::array formats{Format::life105, Format::life106, Format::plaintext, Format::rle,
                               Format::macrocell};
  const Written written =
      convert(input, {.max_cells = most_cells}, choices.pick(formats),
              {.max_cells = most_cells, .max_output = 40'000, .max_memory = 1 << 20});
  const std::string text = with_plain_bytes(written.bytes.substr(0, written.bytes.find("@RULE")));
  if (written.refusal || !is_sound(text) || !has_short_lines(text)) return std::nullopt;
  return text;
}

std::string generated_pattern(Choices& choices) {
  static const samples::Plan plan =
      samples::plan_for({"rle", "plaintext", "life105", "life106", "macrocell"}, {});
  samples::Sample sample = some_sample(plan, choices);
  sample.picture.resize(std::min<std::size_t>(sample.picture.size(), 30));
  for (samples::Step& step : sample.picture)
    step = {step.down % 16, step.gap % 128, 1 + step.length % 16};
  return file_of(sample).text;
}

}  // namespace lifesax::fuzz
