// The explorer's core shows each live cell and no other, and links it to bytes of the file.
#include "explorer/core/document.hpp"
#include "support/harness.hpp"
#include "targets.hpp"

#include <algorithm>

namespace lifesax::fuzz {
namespace {

bool is_alive(const std::vector<Stretch>& cells, Point cell) {
  return std::any_of(cells.begin(), cells.end(), [&](const Stretch& live) {
    return live.y == cell.y && live.left <= cell.x && cell.x <= live.right;
  });
}

// The square of 4 cells a side that holds this one, at a pixel for each.
void check_close_up(explorer::Document& document, const std::vector<Stretch>& cells, Point cell) {
  const Point corner{cell.x & ~3, cell.y & ~3};
  const explorer::Picture picture =
      document.picture({corner.x, corner.y, corner.x + 3, corner.y + 3}, 0);
  for (std::uint8_t pixel = 0; pixel < 16; ++pixel) {
    require((picture.opacities.at(pixel) != 0) ==
                is_alive(cells, {corner.x + pixel % 4, corner.y + pixel / 4}),
            "a close-up shows the live cells and no others");
  }
}

// A square of a tree counts towards the pixel of its corner, and so lies a row below the others.
void check_state(explorer::Document& document, const std::vector<Stretch>& cells, Point cell,
                 unsigned shift, bool is_tree) {
  const std::int64_t within = (std::int64_t{1} << shift) - 1;
  const Wide lower = is_tree && shift >= 3 ? 1 : 0;
  const explorer::Area pixel{cell.x & ~within, cell.y & ~within, cell.x | within, cell.y | within};
  std::array<Wide, 256> counts{};
  for (const Stretch& live : cells) {
    if (live.y >= pixel.top + lower && live.y <= pixel.bottom + lower) {
      counts.at(live.state) += std::max<Wide>(
          Wide{std::min(live.right, pixel.right)} - std::max(live.left, pixel.left) + 1, 0);
    }
  }
  const Wide most = *std::max_element(counts.begin(), counts.end());
  const std::vector<std::uint8_t> states = document.picture(pixel, shift).states;
  require(most == 0 || counts.at(states.empty() ? 1 : states[0]) == most,
          "a pixel has its commonest state");
}

}  // namespace

void explorer_core(std::string_view input) {
  using explorer::Area;
  Choices choices{input};
  const Options options = some_options(choices);
  explorer::Document document{options.format};
  feed_in_chunks(document, input, choices);
  const Reading reading{input, options};
  require(document.finish(Ending::complete)["status"] == name(reading.result.status),
          "the page has the parser's verdict");

  const std::vector<Stretch> cells = reading.cells();
  const auto offset = static_cast<std::uint32_t>(choices.below(input.size() + 1));
  if (const auto link = document.link_at(offset); link && link->alive && reading.has_all_runs())
    require(is_alive(cells, {link->x, link->y}), "a live byte links to a live cell");
  if (const auto near = document.link_near(offset); near && near->alive && reading.has_all_runs())
    require(is_alive(cells, {near->x, near->y}), "a byte that spells no cell is near a real one");
  if (const auto node = document.squares().node_at(offset))
    require(document.squares().uses(node->number, explorer::whole_plane, 3).size() <= 3,
            "uses keep to their limit");
  if (reading.runs.empty()) return;
  const auto [x, y] = choices.pick(reading.runs).origin;
  const auto link = document.link_in({x, y, x, y});
  require(link && link->alive && link->x == x && link->y == y, "a live cell has a link");
  require(link->offset + link->bytes <= input.size(), "a link's bytes are in the file");
  if (const auto back = document.link_at(link->offset); back && link->chain.empty())
    require(back->offset <= link->offset && link->offset < back->offset + back->bytes,
            "a cell's byte links to cells of that byte");
  check_close_up(document, cells, {x, y});
  if (reading.nodes == 0 ? reading.result.format == Format::rle : document.squares().levels() > 5)
    check_state(document, cells, {x, y}, static_cast<unsigned>(choices.below(5)),
                reading.nodes != 0);

  // The pixel that holds the cell, and the one above, where a whole square may be counted.
  const auto shift = static_cast<unsigned>(choices.below(62));
  const std::int64_t within = (std::int64_t{1} << shift) - 1;
  const Area pixels{x & ~within, y & ~(2 * within + 1), x | within, y | (2 * within + 1)};
  const explorer::Picture picture = document.picture(pixels, shift);
  require(picture.opacities[0] + picture.opacities[1] != 0, "a live cell shows at any zoom");
}

}  // namespace lifesax::fuzz
