#include "cli/commands/tree_comparison.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <map>

// NOLINTBEGIN(misc-no-recursion): each recursion goes down one level, of at most 68
namespace lifesax::cli {
namespace {

// The squares of both trees are numbered together, so that equal squares get equal numbers. A
// square of level 0 is one cell, whose number is its state. 0 is the empty square of any level.
using Number = std::uint32_t;
using Quarters = std::array<Number, 4>;

// A square of this level, centred as a root is, holds the whole plane under any shift.
constexpr unsigned top_level = 67;

struct OutOfMemory {};

// Gives a run of just that cell, if it is alive.
std::optional<PlacedRun> cell_at(const Tree& tree, Wide x, Wide y) {
  const std::optional<Box> cell = base::WideBox{{x, y}, {x, y}}.within_plane();
  const auto found = cell ? runs_of(tree.cropped(*cell), 1) : std::nullopt;
  return found && !found->empty() ? std::optional{found->front()} : std::nullopt;
}

class Comparer {
 public:
  explicit Comparer(std::uint64_t max_memory) : room_{max_memory} {}

  Difference compare(const Tree& first, const Tree& second, Shift shift) {
    const Wide half = Wide{1} << (top_level - 1);
    window_ = {half + shift.y, half + shift.x};
    const Number a = add_root(first, top_level);
    const Quarters around = squares_[add_root(second, top_level + 1)];
    const Pair roots{a, cut_window(around, top_level), top_level, {1 - half, -half}};

    Difference found{shift, unlike(roots).count};
    for (const auto& [y, x] : first_unlike_cells(roots))
      found.first_few.push_back(
          {x, y, cell_at(first, x, y), cell_at(second, x + shift.x, y + shift.y)});
    return found;
  }

 private:
  // Two squares that lie in the same place.
  struct Pair {
    Number a;
    Number b;
    unsigned level;
    Place corner;
  };

  struct Unlike {
    Wide count = 0;
    Place first = {};  // from the corner of the squares
  };

  // The bytes allow for tables that are half empty, and that are copied as they grow.
  void spend(std::uint64_t entry_bytes) {
    if (room_ < 4 * entry_bytes || squares_.size() == std::numeric_limits<Number>::max())
      throw OutOfMemory{};
    room_ -= 4 * entry_bytes;
  }

  Number number_of(const Quarters& quarters) {
    if (quarters == Quarters{}) return 0;
    const auto [found, is_new] = numbers_.try_emplace(quarters, squares_.size());
    if (is_new) {
      spend(2 * sizeof quarters);
      squares_.push_back(quarters);
    }
    return found->second;
  }

  // Gives the number of the square of that level which has the tree's root in its middle.
  Number add_root(const Tree& tree, unsigned level) {
    std::vector<Number> known(std::size_t{tree.root()} + 1);
    Number root = add_square(tree, tree.root(), known);
    for (unsigned grown = tree.level(); grown < level; ++grown) {
      const auto [a, b, c, d] = squares_[root];
      root = number_of({number_of({0, 0, 0, a}), number_of({0, 0, b, 0}), number_of({0, c, 0, 0}),
                        number_of({d, 0, 0, 0})});
    }
    return root;
  }

  Number add_square(const Tree& tree, std::uint32_t number, std::vector<Number>& known) {
    if (number == 0 || known[number] != 0) return known[number];
    const Node square = tree.node(number);
    if (square.is_leaf) return known[number] = add_part_of_leaf(square, square.level, 0, 0);
    Quarters quarters = square.quarters;
    for (Number& quarter : quarters) quarter = add_square(tree, quarter, known);
    return known[number] = number_of(quarters);
  }

  Number add_part_of_leaf(const Node& leaf, unsigned level, unsigned x, unsigned y) {
    if (level == 0)
      return leaf.level == 1 ? leaf.quarters[2 * y + x] : leaf.cells >> (8 * y + x) & 1;
    const unsigned half = 1U << (level - 1);
    Quarters quarters{};
    for (unsigned index = 0; index < 4; ++index)
      quarters[index] =
          add_part_of_leaf(leaf, level - 1, x + index % 2 * half, y + index / 2 * half);
    return number_of(quarters);
  }

  // Gives the square that lies among four of its own level. Its corner is `window_` from theirs,
  // modulo their side, and so depends only on the level.
  Number cut_window(Quarters four, unsigned level) {
    const Wide last = (Wide{1} << level) - 1;
    const auto [down, right] = window_;
    if ((right & last) == 0) four[1] = four[3] = 0;
    if ((down & last) == 0) four[2] = four[3] = 0;
    if (((right | down) & last) == 0 || four == Quarters{}) return four[0];
    if (const auto found = windows_.find(four); found != windows_.end()) return found->second;

    const auto part = [&](std::size_t x, std::size_t y) {
      return squares_[four[y / 2 * 2 + x / 2]][y % 2 * 2 + x % 2];
    };
    Quarters quarters{};
    for (std::size_t index = 0; index < 4; ++index) {
      const std::size_t x = index % 2 + static_cast<std::size_t>(right >> (level - 1) & 1);
      const std::size_t y = index / 2 + static_cast<std::size_t>(down >> (level - 1) & 1);
      quarters[index] =
          cut_window({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 1);
    }
    spend(sizeof four);
    return windows_[four] = number_of(quarters);
  }

  [[nodiscard]] Pair quarter_of(const Pair& pair, unsigned index) const {
    const Wide half = Wide{1} << (pair.level - 1);
    return {squares_[pair.a][index],
            squares_[pair.b][index],
            pair.level - 1,
            {pair.corner.first + index / 2 * half, pair.corner.second + index % 2 * half}};
  }

  Place first_unlike_cell(const Pair& pair) {
    const auto [y, x] = unlike(pair).first;
    return {pair.corner.first + y, pair.corner.second + x};
  }

  Unlike unlike(const Pair& pair) {
    if (pair.a == pair.b || pair.level == 0) return {pair.a == pair.b ? 0 : 1};
    const std::pair key{pair.a, pair.b};
    if (const auto found = unlike_.find(key); found != unlike_.end()) return found->second;

    Unlike all;
    for (unsigned index = 0; index < 4; ++index) {
      const Pair quarter = quarter_of({pair.a, pair.b, pair.level, {}}, index);
      const Wide count = unlike(quarter).count;
      if (count == 0) continue;
      const Place first = first_unlike_cell(quarter);
      all = {all.count + std::min(count, Difference::most_counted - all.count),
             all.count == 0 ? first : std::min(all.first, first)};
    }
    spend(sizeof key + sizeof all);
    return unlike_[key] = all;
  }

  // Always splits the pair whose first unlike cell comes first, so the cells come in row order.
  std::vector<Place> first_unlike_cells(const Pair& roots) {
    std::vector<Place> cells;
    std::map<Place, Pair> waiting;
    const auto wait = [&](const Pair& pair) {
      if (pair.a != pair.b) waiting.emplace(first_unlike_cell(pair), pair);
    };
    for (wait(roots); !waiting.empty() && cells.size() < Difference::cells_shown;) {
      const Pair pair = waiting.extract(waiting.begin()).mapped();
      if (pair.level == 0) cells.push_back(pair.corner);
      for (unsigned index = 0; index < 4 && pair.level != 0; ++index) wait(quarter_of(pair, index));
    }
    return cells;
  }

  std::uint64_t room_;
  Place window_;
  std::vector<Quarters> squares_ = std::vector<Quarters>(256);
  boost::unordered_flat_map<Quarters, Number> numbers_;
  boost::unordered_flat_map<Quarters, Number> windows_;
  boost::unordered_flat_map<std::pair<Number, Number>, Unlike> unlike_;
};

}  // namespace

std::optional<std::vector<PlacedRun>> runs_of(const Tree& tree, std::uint64_t most) {
  // No run leaves its leaf, so each has at most eight cells.
  if (tree.population() / 8 > most) return std::nullopt;
  std::vector<PlacedRun> all;
  const bool is_listed = tree.for_each_batch([&](const Runs& runs) {
    const std::span<const Span> spans = runs.spans();
    for (std::size_t i = 0; i < runs.size(); ++i) {
      all.push_back({runs.y[i], runs.x[i], moved(runs.x[i], runs.lengths[i] - 1), spans[i].offset,
                     spans[i].line, runs.states[i], false});
    }
    return all.size() <= most;
  });
  return is_listed && all.size() <= most ? std::optional{std::move(all)} : std::nullopt;
}

std::optional<Difference> compare(const Tree& first, const Tree& second, Shift shift,
                                  std::uint64_t max_memory) try {
  return Comparer{max_memory}.compare(first, second, shift);
} catch (const OutOfMemory&) {
  return std::nullopt;
}

}  // namespace lifesax::cli
// NOLINTEND(misc-no-recursion)
