#include "cli/commands/kept_tree.hpp"

namespace lifesax::cli {
namespace {

PlacedRun run_of(const KeptTree::Square& leaf, Wide x, Wide y, std::uint8_t state) {
  const auto left = static_cast<std::int64_t>(x);
  return {static_cast<std::int64_t>(y), left, left, leaf.offset, leaf.line, state, false};
}

}  // namespace

KeptTree::KeptTree(const Tree& tree) : level_{tree.level()}, population_{tree.population()} {
  squares_.reserve(std::size_t{tree.root()} + 1);
  for (std::uint32_t number = 1; number <= tree.root(); ++number) {
    Node node = tree.node(number);
    if (node.is_leaf && node.level == 3) {
      node.quarters = {static_cast<std::uint32_t>(node.cells),
                       static_cast<std::uint32_t>(node.cells >> 32)};
    }
    squares_.push_back({node.quarters, node.span.offset, node.span.line, node.level, node.is_leaf});
  }
}

std::optional<PlacedRun> KeptTree::cell_at(Wide x, Wide y) const {
  const Wide half = Wide{1} << (level_ - 1);
  const Wide column = x + half;
  const Wide row = y + half - 1;
  if (std::min(column, row) < 0 || std::max(column, row) >= 2 * half) return std::nullopt;
  for (std::uint32_t number = root(); number != 0;) {
    const Square& found = squares_[number];
    if (found.is_leaf) {
      const Wide last = (1 << found.level) - 1;
      const std::uint8_t state =
          found.state_at(static_cast<unsigned>(column & last), static_cast<unsigned>(row & last));
      return state == 0 ? std::nullopt : std::optional{run_of(found, x, y, state)};
    }
    const unsigned bit = found.level - 1;
    number = found.quarters[static_cast<std::size_t>(2 * (row >> bit & 1) + (column >> bit & 1))];
  }
  return std::nullopt;
}

std::optional<std::vector<PlacedRun>> KeptTree::runs(std::uint64_t most) const {
  // No run leaves its leaf, so each has at most eight cells.
  if (population_ / 8 > most) return std::nullopt;
  const Wide half = Wide{1} << (level_ - 1);
  std::vector<PlacedRun> all;
  if (!add_runs(root(), -half, 1 - half, most, all)) return std::nullopt;
  return all;
}

// NOLINTNEXTLINE(misc-no-recursion): a tree has at most 65 levels
bool KeptTree::add_runs(std::uint32_t number, Wide left, Wide top, std::uint64_t most,
                        std::vector<PlacedRun>& runs) const {
  if (number == 0) return true;
  const Square& square = squares_[number];
  if (!square.is_leaf) {
    const Wide half = Wide{1} << (square.level - 1);
    for (unsigned index = 0; index < 4; ++index) {
      if (!add_runs(square.quarters[index], left + index % 2 * half, top + index / 2 * half, most,
                    runs))
        return false;
    }
    return true;
  }
  const unsigned side = 1U << square.level;
  for (unsigned y = 0; y < side; ++y) {
    for (unsigned x = 0; x < side; ++x) {
      const std::uint8_t state = square.state_at(x, y);
      if (state == 0) continue;
      if (x != 0 && square.state_at(x - 1, y) == state) {
        ++runs.back().right;
      } else if (runs.size() == most) {
        return false;
      } else {
        runs.push_back(run_of(square, left + x, top + y, state));
      }
    }
  }
  return true;
}

}  // namespace lifesax::cli
