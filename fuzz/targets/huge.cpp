// The input is a recipe for a stream of up to 32 MiB: "KIB|CHUNK|head|unit|tail", with the unit
// repeated. In the unit, `%n` counts the repeats from 1 and `%l` from 4, so that each node of a
// tree can stand on the one before. `%(text)` is that text again and again, for most of a piece of
// a line. The parser's memory must stay constant, or follow a tree's nodes, and its work must be
// linear.
#include "support/harness.hpp"
#include "support/usage.hpp"
#include "targets.hpp"

#include <charconv>

namespace lifesax::fuzz {
namespace {

constexpr std::size_t max_kibibytes = 32 * std::size_t{1024};
constexpr std::uint64_t max_parser_bytes = 320 * std::uint64_t{1024};
constexpr std::size_t long_line = core::piece_size - 200;
// For each byte. Going back over a piece of a line at each of its bytes would take 2,000.
constexpr std::uint64_t max_comparisons = 150;

std::string_view next_field(std::string_view& recipe) {
  const std::string_view field = recipe.substr(0, recipe.find('|'));
  recipe.remove_prefix(std::min(field.size() + 1, recipe.size()));
  return field;
}

std::size_t next_number(std::string_view& recipe) {
  const std::string_view field = next_field(recipe);
  std::size_t number = 0;
  std::from_chars(field.data(), field.data() + field.size(), number);
  return number;
}

std::string expanded(std::string_view unit, std::size_t repeat) {
  std::string text;
  for (; !unit.empty(); unit.remove_prefix(1)) {
    if (unit.starts_with("%n") || unit.starts_with("%l")) {
      unit.remove_prefix(1);
      text += std::to_string(unit.front() == 'n' ? repeat : repeat + 3);
    } else if (const std::size_t end = unit.find(')'); unit.starts_with("%(") && end != npos) {
      const std::string_view part = unit.substr(2, end - 2);
      for (std::size_t i = 0; i < long_line && !part.empty(); i += part.size()) text += part;
      unit.remove_prefix(end);
    } else {
      text += unit.front();
    }
  }
  return text;
}

class Counter : public Sink {
 public:
  void on_format(const Detection& /*detection*/) override {
    allocations_at_format = allocations_at_cells = usage().allocations;
  }
  void on_description(const Description& /*description*/) override { ++events; }
  void on_block(const Block& /*block*/) override { count_cells(); }
  void on_row(const Row& /*row*/) override { count_cells(); }
  void on_run(const Run& /*run*/) override { count_cells(); }
  void on_diagnostic(const Diagnostic& /*diagnostic*/) override { ++events; }
  void on_node(const Node& /*node*/) override { ++nodes; }

  void on_tree(const Tree& tree) override {
    const Tree cropped = tree.cropped({-1001, -3, std::int64_t{1} << 60, 777});
    require(cropped.population() <= tree.population() && (tree.box() || !cropped.box()),
            "a crop adds no cell");
    Raster{16}.on_tree(tree);
  }

  void count_cells() {
    ++events;
    allocations_at_cells = usage().allocations;
  }

  std::uint64_t events = 0;
  std::uint64_t nodes = 0;
  std::uint64_t allocations_at_format = 0;
  std::uint64_t allocations_at_cells = 0;
};

}  // namespace

void huge(std::string_view input) {
  Choices choices{input};
  const Options options = some_options(choices);
  const std::size_t size = next_number(input) % (max_kibibytes + 1) * 1024;
  // Small chunks are for small streams: a call for each of 32 million bytes would take minutes.
  const std::size_t chunk = std::max(next_number(input) % 65536, size / 65536 + 1);
  const std::string_view head = next_field(input);
  const std::string_view unit = next_field(input);
  const std::size_t period = expanded(unit, 1).size();
  if (period == 0) return;
  std::string units;
  const bool numbered = unit.find("%n") != npos || unit.find("%l") != npos;
  for (std::size_t repeat = 1; units.size() < chunk + (numbered ? size : period); ++repeat) {
    units += expanded(unit, repeat);
  }

  Counter counter;
  const scan::Kernels& kernels = counting_kernels();
  usage().most_held = usage().held;
  const Usage before = usage();
  compared_bytes = 0;
  core::InputParser parser{counter, options, {&kernels}};
  std::uint64_t fed = head.size() + input.size();
  bool stopped = parser.feed(head).stopped;
  for (std::size_t done = 0; done < size && !stopped; done += chunk) {
    stopped =
        parser.feed(std::string_view{units}.substr(numbered ? done : done % period, chunk)).stopped;
    fed += chunk;
  }
  parser.feed(input);
  const Result result = parser.finish();

  const Usage after = usage();
  require(result.stopped || result.offset == fed, "every byte is counted");
  if (result.format == Format::macrocell) {
    // Its arrays grow by 2 MiB at a time, and this counts what was freed again too.
    require(sizeof parser + after.allocated - before.allocated < (16U << 20) + 400 * counter.nodes,
            "a tree's memory follows its nodes");
  } else {
    const auto peak = static_cast<std::uint64_t>(after.most_held - before.held);
    require(sizeof parser + peak < max_parser_bytes, "a parser stays under 320 KiB");
    // The room for each kind of diagnostic grows a few times, and is then used again. So does that
    // for text below the pattern, which the locator may see before the last cells are read.
    const bool is_clean = result.notes + result.damage == 0 && input.size() <= 2;
    const std::uint64_t for_diagnostics = is_clean ? 0 : 64;
    require(counter.allocations_at_cells - counter.allocations_at_format <= for_diagnostics,
            "a warm parser does not allocate");
  }
  // Line ends are sought twice, and a damaged line is tried as a row three times and as a pair
  // twice. Each call counts one more, which for the shortest lines and chunks nearly doubles that.
  // Each format also goes over the detection window a few times, however long the stream is.
  const std::uint64_t in_window =
      std::min<std::uint64_t>(fed, core::held_preamble + core::detection_window);
  require(after.scanned - before.scanned <=
              12 * fed + 8 * core::format_table().rows.size() * in_window + 16,
          "no byte is scanned again and again");
  require(
      compared_bytes <= max_comparisons * (fed + core::format_table().rows.size() * in_window + 16),
      "the grammar does not go back over a line again and again");
  require(counter.events <= 2 * fed + 16, "events are in proportion to the input");
}

}  // namespace lifesax::fuzz
