#include "squares.hpp"

#include "base/coordinates.hpp"
#include "spelling.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <set>
#include <tuple>

namespace lifesax::explorer {
namespace {

// Squares can line an area's edge by the billion, with all that is sought just outside it.
constexpr std::uint64_t max_search_steps = 2'000'000;
constexpr std::size_t max_levels = 66;

Point nearest_in(const Area& area, Wide x, Wide y) {
  return {static_cast<std::int64_t>(std::clamp<Wide>(x, area.left, area.right)),
          static_cast<std::int64_t>(std::clamp<Wide>(y, area.top, area.bottom))};
}

}  // namespace

// A square where it stands.
struct Squares::Place {
  std::uint32_t number;
  const Square* square;
  Wide left;
  Wide top;

  [[nodiscard]] Wide side() const { return Wide{1} << square->level; }

  [[nodiscard]] bool meets(const Area& area) const {
    return left <= area.right && left + side() > area.left && top <= area.bottom &&
           top + side() > area.top;
  }

  [[nodiscard]] Area within(const Area& area) const {
    const Point first = nearest_in(area, left, top);
    const Point last = nearest_in(area, left + side() - 1, top + side() - 1);
    return {first.x, first.y, last.x, last.y};
  }

  // For a leaf.
  template <class Take>
  void for_each_cell(const Area& area, Take take) const {
    const auto offer = [&](Wide x, Wide y, std::uint32_t state) {
      const Point cell = nearest_in(area, x, y);
      if (state != 0 && cell.x == x && cell.y == y) take(cell, static_cast<std::uint8_t>(state));
    };
    for (unsigned cell = 0; square->level == 1 && cell < 4; ++cell)
      offer(left + cell % 2, top + cell / 2, square->quarters[cell]);
    for (std::uint64_t cells = square->cells; cells != 0; cells &= cells - 1)
      offer(left + std::countr_zero(cells) % 8, top + std::countr_zero(cells) / 8, 1);
  }
};

void Squares::take(const Tree& tree) {
  squares_.reserve(tree.root());
  for (std::uint32_t number = 1; number <= tree.root(); ++number) {
    const Node read = tree.node(number);
    squares_.push_back({read.quarters, read.cells, tree.population(number),
                        static_cast<std::uint8_t>(read.level), 1, read.is_leaf});
  }
  find_commonest_states();
  if (squares_.size() > lines_.size() && tree.level() == 4) go_back_to_root_in_file();
}

// The states are counted one after another, so that the memory does not grow with their number.
void Squares::find_commonest_states() {
  std::bitset<256> states;
  for (const Square& square : squares_) {
    for (const std::uint32_t state : square.quarters) states[square.is_leaf ? state : 0] = true;
  }
  if ((states >> 2).none()) return;
  std::vector<double> cells(squares_.size() + 1);  // of one state, by the square's number
  std::vector<double> most(cells.size());
  for (std::uint32_t state = 1; state < states.size(); ++state) {
    for (std::size_t number = 1; (state == 1 || states[state]) && number < cells.size(); ++number) {
      Square& square = squares_[number - 1];
      double sum = state == 1 ? std::popcount(square.cells) : 0;
      for (const std::uint32_t quarter : square.quarters)
        sum += square.is_leaf ? (quarter == state ? 1 : 0) : cells[quarter];
      cells[number] = sum;
      if (sum > most[number]) square.state = static_cast<std::uint8_t>(state);
      most[number] = std::max(most[number], sum);
    }
  }
}

// The library puts a root of under 16 cells a side into new nodes, which have no line. The file's
// own root is the last of its nodes that gives the same cells.
void Squares::go_back_to_root_in_file() {
  const auto cells_of_root = [this] {
    std::set<std::tuple<std::int64_t, std::int64_t, std::uint8_t>> cells;
    for_each_in(whole_plane, 0, [&](Point cell, std::uint64_t /*live*/, std::uint8_t state) {
      cells.emplace(cell.x, cell.y, state);
    });
    return cells;
  };
  const auto wanted = cells_of_root();
  squares_.resize(lines_.size());
  while (!squares_.empty() &&
         (levels() > 3 || squares_.back().live != wanted.size() || cells_of_root() != wanted))
    squares_.pop_back();
}

template <class Enter>
void Squares::walk(const Area& area, Enter enter) const {
  if (squares_.empty()) return;
  const Wide reach = Wide{1} << (squares_.back().level - 1);
  const Point middle = middle_of(area);
  std::vector<Place> waiting{
      {static_cast<std::uint32_t>(squares_.size()), &squares_.back(), -reach, 1 - reach}};
  while (!waiting.empty()) {
    const Place place = waiting.back();
    waiting.pop_back();
    if (!place.meets(area) || !enter(place) || place.square->is_leaf) continue;
    // The quarter towards the middle comes first, so that a search can pass over the rest.
    const Wide half = place.side() / 2;
    const unsigned first =
        (middle.x >= place.left + half ? 1U : 0U) | (middle.y >= place.top + half ? 2U : 0U);
    for (const unsigned quarter : {first ^ 3U, first ^ 2U, first ^ 1U, first}) {
      const std::uint32_t number = place.square->quarters[quarter];
      if (number == 0) continue;
      waiting.push_back({number, &squares_[number - 1], place.left + (quarter % 2 != 0 ? half : 0),
                         place.top + (quarter / 2 != 0 ? half : 0)});
    }
  }
}

void Squares::for_each_in(const Area& area, unsigned whole_level, const Visit& visit) const {
  walk(area, [&](const Place& place) {
    const Square& square = *place.square;
    if (square.level >= 3 && square.level <= whole_level) {
      visit(nearest_in(area, place.left, place.top), square.live, square.state);
      return false;
    }
    if (square.is_leaf)
      place.for_each_cell(area, [&](Point cell, std::uint8_t state) { visit(cell, 1, state); });
    return true;
  });
}

std::optional<Link> Squares::link_in(std::string_view text, const Area& area) const {
  const Point middle = middle_of(area);
  std::optional<Link> best;
  std::pair<Wide, Wide> in_leaf;
  double reach = std::numeric_limits<double>::infinity();
  std::array<std::uint32_t, max_levels> by_level{};
  std::array<std::uint32_t, max_levels> above_best{};
  std::uint64_t steps = 0;
  walk(area, [&](const Place& place) {
    if (++steps > max_search_steps ||
        apart(middle, nearest_in(place.within(area), middle.x, middle.y)) >= reach)
      return false;
    by_level.at(place.square->level) = place.number;
    if (!place.square->is_leaf) return true;
    place.for_each_cell(area, [&](Point cell, std::uint8_t state) {
      if (apart(middle, cell) >= reach) return;
      reach = apart(middle, cell);
      best = Link{cell.x, cell.y, cell.x, cell.x, 0, 0, true, state};
      in_leaf = {cell.x - place.left, cell.y - place.top};
      above_best = by_level;
      std::fill_n(above_best.begin(), place.square->level, 0);
    });
    return false;
  });
  if (!best) return best;
  // A root that is too large for 64 bits, is replaced by nodes that have no line.
  for (const std::uint32_t number : above_best) {
    if (number != 0 && number <= lines_.size()) best->chain.push_back(node(number));
  }
  if (best->chain.empty()) return best;
  const Node& lowest = best->chain.front();
  best->offset = static_cast<std::uint32_t>(lowest.span.offset);
  best->bytes = static_cast<std::uint32_t>(lowest.span.length);
  if (!lowest.is_leaf) return best;
  for (const LeafCell& cell : cells_in_line(text, lowest)) {
    if (cell.x != in_leaf.first || cell.y != in_leaf.second) continue;
    best->offset = cell.offset;
    best->bytes = cell.bytes;
  }
  return best;
}

std::optional<Link> Squares::link_at(std::string_view text, std::uint32_t offset,
                                     const Area& area) const {
  const std::optional<Node> leaf = node_at(offset);
  if (!leaf || !leaf->is_leaf) return std::nullopt;
  for (const LeafCell& cell : cells_in_line(text, *leaf)) {
    if (offset - cell.offset >= cell.bytes) continue;
    // A place at the area's edge may have this very cell outside it, so a few are tried.
    constexpr std::size_t most_tried = 16;
    for (const Area& use : uses(leaf->number, area, most_tried)) {
      const Point place{advanced(use.left, cell.x), advanced(use.top, cell.y)};
      const Area only{place.x, place.y, place.x, place.y};
      std::optional<Link> link = only.meets(area) ? link_in(text, only) : std::nullopt;
      if (link && link->offset == cell.offset) return link;
    }
  }
  return std::nullopt;
}

Node Squares::node(std::uint32_t number) const {
  Node found{lines_[number - 1], number};
  if (number <= squares_.size()) {
    found.level = squares_[number - 1].level;
    found.is_leaf = squares_[number - 1].is_leaf;
    found.quarters = squares_[number - 1].quarters;
    found.cells = squares_[number - 1].cells;
  }
  return found;
}

std::optional<Node> Squares::node_at(std::uint64_t offset) const {
  const auto line = std::partition_point(lines_.begin(), lines_.end(), [&](const Span& span) {
    return span.offset + span.length <= offset;
  });
  if (line == lines_.end() || line->offset > offset) return std::nullopt;
  return node(static_cast<std::uint32_t>(line - lines_.begin() + 1));
}

std::vector<Area> Squares::uses(std::uint32_t number, const Area& area, std::size_t most) const {
  if (number == 0 || number > squares_.size()) return {};
  std::vector<bool> holds(squares_.size() + 1);
  holds[number] = true;
  for (std::size_t later = number + 1; later <= squares_.size(); ++later) {
    const Square& square = squares_[later - 1];
    holds[later] =
        !square.is_leaf && std::any_of(square.quarters.begin(), square.quarters.end(),
                                       [&](std::uint32_t quarter) { return holds[quarter]; });
  }
  std::vector<Area> found;
  std::uint64_t steps = 0;
  walk(area, [&](const Place& place) {
    if (!holds[place.number] || found.size() == most || ++steps > max_search_steps) return false;
    if (place.number == number) found.push_back(place.within(whole_plane));
    return place.number != number;
  });
  return found;
}

}  // namespace lifesax::explorer
