// Whatever was read, written in each format and read again, is the same pattern, undamaged.
#include "model/model.hpp"
#include "support/harness.hpp"
#include "targets.hpp"

#include <algorithm>
#include <utility>

namespace lifesax::fuzz {
namespace {

// Wrapping may move or drop blanks and invisible characters, and nothing else.
std::string without_blanks(std::string text) {
  std::erase_if(text, [](char byte) {
    return std::string_view{" \t\x1A\u00A0\u200B\u00AD\u2060\uFEFF"}.find(byte) !=
           std::string_view::npos;
  });
  return text;
}

std::string description_of(const Summary& summary) {
  std::string all;
  for (const std::string& line : summary.description) all += line;
  return without_blanks(all);
}

bool only_zeros(std::string_view number) { return number.find_first_not_of("+-0") == npos; }

Summary summary_of(std::string_view input, const Options& options = {}) {
  Summarizer summarizer{{.max_text = std::size_t{1} << 30, .fingerprint = true}};
  parse_whole(input, summarizer, options);
  return summarizer.summary();
}

void check_line_lengths(std::string_view text, Format format) {
  if (format != Format::life105 && format != Format::rle) return;
  const std::string_view line_end = format == Format::rle ? "\n" : "\r\n";
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    const std::size_t longest = format == Format::rle ? 70 : line.starts_with('#') ? 81 : 80;
    // Only Life 1.05 has a limit on text, and that is on its `#D` lines.
    const bool unbreakable = line.starts_with("x = ") ||
                             (line.starts_with('#') && !line.starts_with("#D ")) ||
                             line.find_first_of(" \t\xC2") == 0;
    if (naive::as_meant(line).starts_with("@RULE")) return;
    require(line.size() < 10'000, "Golly can read each line whole");
    require(line.size() <= longest || unbreakable, "lines obey the format's length");
    require(text.substr(line.size()).starts_with(line_end), "lines end as the format says");
    text.remove_prefix(line.size() + line_end.size());
  }
}

void check_copy(const Reading& source, const Summary& before, const std::vector<Loss>& losses,
                Format format, const std::string& written) {
  const auto lost = [&](Loss loss) { return std::count(losses.begin(), losses.end(), loss) != 0; };
  const Reading copy{written};
  require(copy.result.format == (format == Format::csv ? Format::life106 : format),
          "the copy is in the format asked for");
  // Text that is kept word for word may look like a pattern to a reader. Among comments that hold
  // many, the locator stops waiting for the header, and goes by the last line that it has seen.
  const auto has_many_patterns = [&] {
    const auto is_sign = [](char byte) { return byte == '!' || byte == '_'; };
    return std::cmp_greater_equal(std::count_if(written.begin(), written.end(), is_sign),
                                  core::Patience::for_one.regions);
  };
  const bool has_misread_text =
      excused(copy.has(Code::second_pattern) && !before.rule_definition.empty(),
              "a rule's definition holds a pattern") ||
      excused(copy.has(Code::wrapped) && written.find('>') != npos && has_many_patterns(),
              "comments that hold many patterns end in <br>");
  // What is odd about the pattern itself is odd in the copy too.
  const auto inherited = [&](Code code) {
    return code == Code::far_position || code == Code::outside_grid || code == Code::bad_rule ||
           code == Code::unknown_directive || code == Code::rule_with_blanks ||
           code == Code::state_beyond_rule ||
           (has_misread_text && (code == Code::second_pattern || code == Code::wrapped));
  };
  require(std::all_of(copy.codes.begin(), copy.codes.end(), inherited),
          "the copy earns no diagnostic");
  check_line_lengths(written, format);

  if (!source.has_all_runs() || !copy.has_all_runs()) {
    const Summary after = summary_of(written);
    if (excused(before.format == Format::mcell, "a large MCell pattern moves to its grid")) return;
    return require(after.fingerprint == before.fingerprint &&
                       after.population == before.population && after.box == before.box,
                   "a large copy has the same population and box");
  }
  std::vector<Stretch> expected = source.cells();
  const RuleDescription rule = describe_rule(before.rule);
  if (format != Format::rle && format != Format::macrocell)
    std::erase_if(expected, [&](const Stretch& stretch) { return !rule.is_alive(stretch.state); });
  Box shift = lost(Loss::position) ? box_of(expected) : Box{};
  if (before.format == Format::mcell && before.grid && !expected.empty()) {
    // It is centred on its grid, which the tests hold against Golly.
    const Box centred = box_of(copy.cells());
    shift = {box_of(expected).left - centred.left, box_of(expected).top - centred.top};
    require(format != Format::rle || before.grid_shift == Point{-shift.left, -shift.top},
            "the summary says where the cells lie on their grid");
  }
  require(!lost(Loss::position) || format == Format::plaintext, "only plaintext moves the cells");
  for (Stretch& stretch : expected) {
    stretch = {stretch.y - shift.top, stretch.left - shift.left, stretch.right - shift.left,
               lost(Loss::states) ? std::uint8_t{1} : stretch.state};
  }
  require(copy.cells() == normalised(expected), "the copy has the same cells");

  const Summary after = summary_of(written);
  require(lost(Loss::states) || after.fingerprint == before.fingerprint,
          "the copy has the same fingerprint");
  if (has_misread_text || excused(lost(Loss::long_text), "the text is too long to keep")) return;
  require(lost(Loss::name) || without_blanks(after.name) == without_blanks(before.name),
          "the name survives");
  require(lost(Loss::author) || without_blanks(after.author) == without_blanks(before.author),
          "the author survives");
  require(lost(Loss::description) || description_of(after) == description_of(before),
          "the description survives");
  require(lost(Loss::directives) || after.unknown_lines == before.unknown_lines,
          "unknown directives survive");
  require(lost(Loss::rule) || describe_rule(after.rule).canonical == rule.canonical,
          "the rule survives");
  require(lost(Loss::rule) || after.grid == before.grid, "the grid survives");
  require(lost(Loss::generation) || after.generation == before.generation ||
              only_zeros(before.generation),
          "the generation survives");
  require(lost(Loss::rule_definition) || after.rule_definition == before.rule_definition,
          "the rule's definition survives");
}

}  // namespace

void roundtrip(std::string_view input) {
  Choices choices{input};
  const Options options = some_options(choices);
  const Reading source{input, options};
  if (excused(source.result.status == Status::unsupported, "the input is no pattern")) return;
  const Summary before = summary_of(input, options);

  for (const core::FormatRow& info : core::format_table().rows) {
    const Format format = info.format;
    if (!info.is_writable() || (!source.has_all_runs() && format != Format::macrocell)) continue;
    WriterOptions limits{
        .max_cells = 5000, .max_output = 200'000, .max_memory = 1 << 20, .note_damage = false};
    if (format == Format::rle || format == Format::macrocell)
      limits.max_cells = WriterOptions{}.max_cells;
    const Written written = convert(input, options, format, limits);
    if (!excused(written.refusal.has_value(), "an output is too large to compare"))
      check_copy(source, before, written.losses, format, written.bytes);
  }
}

}  // namespace lifesax::fuzz
