// Any bytes, any format: events point at the right bytes, and every sink agrees about the cells.
#include "base/coordinates.hpp"
#include "support/auditor.hpp"
#include "targets.hpp"
#include "transform/filters.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace lifesax::fuzz {
namespace {

Count size_of(const Stretch& stretch) { return Count{distance(stretch.left, stretch.right)} + 1; }

Count population_of(const std::vector<Stretch>& cells) {
  Count population = 0;
  for (const Stretch& stretch : cells) population += size_of(stretch);
  return population;
}

void check_summary(const Summary& summary, const std::vector<Stretch>& cells) {
  const Count population = population_of(cells);
  const Count most = std::min<Count>(population, std::numeric_limits<std::uint64_t>::max());
  require(summary.population_exact ? summary.population == population : summary.population >= most,
          "the population is exact, or an upper bound that says so");
  require(summary.box.has_value() != cells.empty(), "there is a box if there are cells");
  if (cells.empty()) return;
  require(summary.box == box_of(cells), "the box is the smallest that holds the cells");
  require(summary.density > 0 && summary.density <= 1, "the density is a fraction");
}

void check_cell_set(const CellSet& set, std::vector<Stretch> cells) {
  for (Stretch& stretch : cells) stretch.state = 1;
  std::vector<Stretch> kept;
  set.for_each([&](Point cell) { kept.push_back({cell.y, cell.x, cell.x}); });
  require(std::is_sorted(kept.begin(), kept.end()) && kept.size() == set.size(),
          "a cell set is in order");
  require(normalised(kept) == normalised(cells), "a cell set holds the cells");
  require(cells.empty() || set.contains({cells[0].right, cells[0].y}), "a cell set finds a cell");
}

constexpr std::uint32_t raster_side = 16;

// The cells are counted here and not by a second Raster, which would share the first one's faults.
void check_raster(const Raster& raster, const std::vector<Stretch>& cells,
                  const RuleDescription& rule, bool repeats) {
  const Point origin = raster.origin();
  const Count scale = raster.scale();
  require(raster.width() <= raster_side && raster.height() <= raster_side,
          "a raster keeps to its side");
  std::array<std::array<Count, raster_side>, raster_side> in_pixel{};
  std::array<std::array<std::uint8_t, raster_side>, raster_side> states{};
  const auto rank = [&](std::uint8_t state) {
    return std::tuple{state == 0, !rule.is_alive(state), state};
  };
  for (const Stretch& stretch : cells) {
    const Count row = distance(origin.y, stretch.y) / scale;
    const Count start = distance(origin.x, stretch.left);
    const Count end = start + size_of(stretch);
    require(row < raster.height() && end <= raster.width() * scale, "a raster holds every cell");
    for (auto column = static_cast<std::size_t>(start / scale); column * scale < end; ++column) {
      in_pixel.at(static_cast<std::size_t>(row)).at(column) +=
          std::min(end, (column + 1) * scale) - std::max(start, column * scale);
      std::uint8_t& state = states.at(static_cast<std::size_t>(row)).at(column);
      if (rank(stretch.state) < rank(state)) state = stretch.state;
    }
  }
  for (std::uint32_t row = 0; row < raster_side; ++row) {
    for (std::uint32_t column = 0; column < raster_side; ++column) {
      const std::uint32_t got = raster.count(column, row);
      const Count wanted =
          std::min<Count>(in_pixel.at(row).at(column), std::numeric_limits<std::uint32_t>::max());
      require(got == wanted || (repeats && scale > 1 && wanted != 0 && got > wanted),
              "a pixel counts its own cells and no others");
      require(raster.state(column, row) == states.at(row).at(column),
              "a pixel shows its lowest live state");
    }
  }
}

// The region's sides are at or beside some of the cells, where a slip would show.
void check_crop(std::string_view input, const Options& options, const std::vector<Stretch>& cells,
                Choices& choices) {
  if (cells.empty()) return;
  const Stretch one = choices.pick(cells);
  const Stretch other = choices.pick(cells);
  const auto near = [&](std::int64_t side) {
    return side ^ static_cast<std::int64_t>(choices.below(3));
  };
  const auto [left, right] = std::minmax({near(one.left), near(other.right)});
  const auto [top, bottom] = std::minmax({near(one.y), near(other.y)});
  std::vector<Stretch> expected;
  for (const Stretch& stretch : cells) {
    const Stretch cut{stretch.y, std::max(stretch.left, left), std::min(stretch.right, right),
                      stretch.state};
    if (cut.y >= top && cut.y <= bottom && cut.left <= cut.right) expected.push_back(cut);
  }
  Reading got{""};
  parse_whole(input, *transform::make_crop(got, {left, top, right, bottom}), options);
  require(got.cells() == expected, "a crop has the cells inside its region");
}

}  // namespace

void parse(std::string_view input) {
  Choices choices{input};
  const Options options = some_options(choices);
  const Reading reading{input, options};
  const std::vector<Stretch> cells = reading.cells();

  Auditor auditor{input};
  SummaryOptions limits{.max_text = 1000, .max_blocks = 4};
  if (choices.one_in(8)) limits.max_memory = choices.below(200'000);
  Summarizer summarizer{limits};
  Raster raster{raster_side};
  std::ostringstream text;
  EventLog log{text};
  CellSet set;
  Tee all{auditor, summarizer, raster};
  // These are slow, and a few bytes of RLE can stand for more cells than any memory holds.
  const bool small = reading.has_all_runs() && population_of(cells) < 2000;
  if (small) {
    all.add(set);
    all.add(log);
  }

  require(parse_whole(input, all, options) == reading.result,
          "the result does not depend on the sink");
  Ignoring without_cells;
  require(parse_whole(input, without_cells, options) == reading.result,
          "ignoring the cells changes no result");
  const Summary summary = summarizer.summary();
  if (excused(!reading.has_all_runs(), "the tree has too many cells to list")) {
    return require(summary.population == reading.tree_population && summary.box == reading.tree_box,
                   "a tree's summary is the tree's own");
  }
  check_crop(input, options, cells, choices);
  check_summary(summary, cells);
  check_raster(
      raster, cells, describe_rule(summary.rule),
      reading.result.format && core::format_table().row(*reading.result.format).may_repeat_cells);
  if (small) check_cell_set(set, cells);
  const std::string logged = text.str();
  require(std::all_of(logged.begin(), logged.end(),
                      [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }),
          "the log is printable");
}

}  // namespace lifesax::fuzz
