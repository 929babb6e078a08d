#include "support/digests.hpp"

#include "support/harness.hpp"
#include "transform/filters.hpp"

#include <sstream>

namespace lifesax::fuzz {
namespace {

constexpr std::uint64_t most_cells_digested = 2000;

std::string spelled(const auto&... values) {
  std::ostringstream out;
  ((out << values << '\n'), ...);
  return out.str();
}

std::string events_of(std::string_view input, const Options& options) {
  struct WithStarts : Transcript {
    void on_start(const Start& start) override { bytes += spelled(start.span.offset); }
    void on_tree(const Tree& tree) override { bytes += spelled(tree.root(), tree.population()); }
  } transcript;
  read_buffer(input, transcript, options);
  return transcript.bytes;
}

std::string turned_events_of(std::string_view input) {
  return events_of(input, {.region = Box{-9, 1, 20, 12},
                           .max_cells = most_cells_digested,
                           .max_nodes = 500,
                           .transform = {.flip = Flip::x, .turn = 90, .move = {3, -2}},
                           .checks_rule_spelling = true});
}

std::string meaning_of(const std::string& rule) {
  const RuleDescription description = describe_rule(rule);
  std::string all = spelled(description.canonical, name(description.family),
                            description.states.value_or(0), description.neighbours);
  for (const core::FormatRow& row : core::format_table().rows)
    all += spelled(why_golly_refuses(rule, row.format));
  for (const Transform& way : {Transform{.flip = Flip::x}, Transform{.turn = 90}})
    all += spelled(transform::rule_after(way, rule).rule);
  return all;
}

std::string rules_of(std::string_view input) {
  constexpr int most_lines = 200;
  std::istringstream lines{std::string{input}};
  std::string all;
  std::string line;
  for (int done = 0; done < most_lines && std::getline(lines, line); ++done)
    all += meaning_of(line);
  return all;
}

std::string summary_and_picture_of(std::string_view input) {
  Summarizer summarizer{{.max_memory = 1 << 20, .max_blocks = 8, .fingerprint = true}};
  Raster raster{8};
  Tee both{summarizer, raster};
  parse_whole(input, both);
  const Summary found = summarizer.summary();
  const Box box = found.box.value_or(Box{});
  std::string all =
      spelled(found.name, found.author, found.version, found.generation, found.rule,
              found.rule_definition, found.population, found.live_population,
              found.population_exact, found.blocks, found.fingerprint, box.left, box.top, box.right,
              box.bottom, meaning_of(found.rule), raster.scale(), raster.has_states());
  for (const std::string& line : found.description) all += spelled(line);
  for (const std::string& line : found.unknown_lines) all += spelled(line);
  for (const BlockSummary& block : found.block_table)
    all += spelled(block.span.offset, block.width, block.height, block.cells);
  for (std::uint32_t pixel = 0; pixel < 64; ++pixel)
    all += spelled(raster.count(pixel % 8, pixel / 8), int{raster.state(pixel % 8, pixel / 8)});
  return all;
}

std::string outputs_of(std::string_view input) {
  std::string all;
  for (const core::FormatRow& row : core::format_table().rows) {
    if (!row.is_writable()) continue;
    const Written written =
        convert(input, {}, row.format, {.max_cells = most_cells_digested, .max_output = 50'000});
    all += written.refusal ? "refused" : written.bytes;
    for (const Loss loss : written.losses) all += name(loss);
  }
  return all;
}

}  // namespace

std::uint16_t Aspect::digest_of(std::string_view input) const {
  return static_cast<std::uint16_t>(Choices{spell(input)}.below(1 << 16));
}

const std::array<Aspect, 6> aspects{{
    {"events", [](std::string_view input) { return events_of(input, {}); }},
    {"events under --each",
     [](std::string_view input) { return events_of(input, {.each = true}); }},
    {"events after a crop and a turn", turned_events_of},
    {"lines, taken as rules,", rules_of},
    {"summary and picture", summary_and_picture_of},
    {"outputs", outputs_of},
}};

}  // namespace lifesax::fuzz
