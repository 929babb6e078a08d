// What a Tree says of its nodes, its population and its box.
#include "trees/node_store.hpp"

#include <bit>
#include <stdexcept>

namespace lifesax {
namespace {

using trees::NodeNumber;
using trees::NodeStore;

// Bit 8 * y + x is set for each live cell of a square of level 3.
std::uint64_t live_bits(const NodeStore& store, NodeNumber square) {
  if (store.is_leaf(square)) return store.cells(square);
  std::uint64_t bits = 0;
  for (unsigned cell = 0; cell < 64; ++cell) {
    const unsigned x = cell % 8;
    const unsigned y = cell / 8;
    const std::uint64_t states = store.cells(store.small_leaf(square, x / 2, y / 2));
    if ((states >> (y % 2 * 16 + x % 2 * 8) & 0xFF) != 0) bits |= std::uint64_t{1} << cell;
  }
  return bits;
}

// How far the first or last live cell along one axis is from the root's corner. It goes down level
// by level with the distinct nodes that touch that edge, so no node is visited twice.
Wide offset_of_edge(const NodeStore& store, const Tree& tree, bool along_y, bool last) {
  std::vector<NodeNumber> on_edge{tree.root()};
  Wide offset = 0;
  for (unsigned level = tree.level(); level > 3; --level) {
    std::array<std::vector<NodeNumber>, 2> halves;
    for (const NodeNumber node : on_edge) {
      for (unsigned index = 0; index < 4; ++index) {
        const NodeNumber quarter = store.quarters(node)[index];
        if (quarter != 0) halves[along_y ? index / 2 : index % 2].push_back(quarter);
      }
    }
    const bool second = last ? !halves[1].empty() : halves[0].empty();
    if (second) offset += Wide{1} << (level - 1);
    on_edge = std::move(halves[second ? 1 : 0]);
    std::sort(on_edge.begin(), on_edge.end());
    on_edge.erase(std::unique(on_edge.begin(), on_edge.end()), on_edge.end());
  }
  std::uint64_t bits = 0;
  for (const NodeNumber square : on_edge) bits |= live_bits(store, square);
  unsigned lines = 0;
  for (; bits != 0; bits &= bits - 1) {
    const int cell = std::countr_zero(bits);
    lines |= 1U << (along_y ? cell / 8 : cell % 8);
  }
  return offset + (last ? 31 - std::countl_zero(lines) : std::countr_zero(lines));
}

}  // namespace

Node Tree::node(std::uint32_t number) const {
  if (number == 0 || number > root_) throw std::out_of_range{"the tree has no such node"};
  Node found{.span = {},
             .number = number,
             .level = store_->level(number),
             .is_leaf = store_->is_leaf(number)};
  if (!found.is_leaf) {
    found.quarters = store_->quarters(number);
    return found;
  }
  found.span = store_->span(number);
  const std::uint64_t cells = store_->cells(number);
  if (found.level == 3) found.cells = cells;
  for (unsigned index = 0; found.level == 1 && index < 4; ++index)
    found.quarters[index] = cells >> 8 * index & 0xFF;
  return found;
}

std::uint64_t Tree::population(std::uint32_t number) const {
  if (number > root_) throw std::out_of_range{"the tree has no such node"};
  return store_->population(number);
}

bool Tree::saturated() const { return store_->is_saturated(root_); }

std::optional<Box> Tree::box() const {
  if (root_ == 0) return std::nullopt;
  const auto corner = trees::Corner::of_root(level_);
  const auto edge = [&](bool along_y, bool last) {
    return static_cast<std::int64_t>((along_y ? corner.y : corner.x) +
                                     offset_of_edge(*store_, *this, along_y, last));
  };
  return Box{edge(false, false), edge(true, false), edge(false, true), edge(true, true)};
}

}  // namespace lifesax
