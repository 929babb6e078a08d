#include "formats/macrocell/tree_copy.hpp"

#include "sinks/tree_walk.hpp"
#include "trees/leaf_bits.hpp"

namespace lifesax::formats {
namespace {

using FourValues = std::array<std::uint64_t, 4>;

std::uint32_t add_branch(NodeTable& table, std::uint32_t level, const FourValues& quarters) {
  return table.number_of({quarters[1] << 32 | quarters[0], quarters[3] << 32 | quarters[2], level});
}

// Makes small leaves of the square at the low end of these bits.
// NOLINTNEXTLINE(misc-no-recursion): it goes from level 3 to level 1
std::uint32_t add_as_small_leaves(NodeTable& table, std::uint64_t bits, std::uint32_t level) {
  if (level == 1) return table.number_of({trees::small_leaf_at(bits), 0, 1});
  FourValues quarters{};
  for (unsigned index = 0; index < 4; ++index) {
    quarters[index] =
        add_as_small_leaves(table, bits >> trees::first_bit_of_quarter(index, level), level - 1);
  }
  return add_branch(table, level, quarters);
}

// `quarters` has what this gave for each of the node's own. That is a number in the table, or the
// bits of its cells for a square that is smaller than a leaf of the output.
std::uint64_t copy_node(const Node& node, const FourValues& quarters, bool small_leaves,
                        NodeTable& table) {
  if (node.is_leaf && node.level == 3) {
    return small_leaves ? add_as_small_leaves(table, node.cells, 3)
                        : table.number_of({node.cells, 0, 3});
  }
  if (node.is_leaf && small_leaves) {
    return table.number_of(
        {quarters[0] | quarters[1] << 8 | quarters[2] << 16 | quarters[3] << 24, 0, 1});
  }
  if (small_leaves || node.level > 3) return add_branch(table, node.level, quarters);
  std::uint64_t bits = 0;
  for (unsigned index = 0; index < 4; ++index)
    bits |= quarters[index] << trees::first_bit_of_quarter(index, node.level);
  return node.level == 3 ? table.number_of({bits, 0, 3}) : bits;
}

}  // namespace

void copy_tree(const Tree& tree, bool small_leaves, NodeTable& table) {
  std::vector<std::uint64_t> copies(std::size_t{tree.root()} + 1);
  sinks::for_each_node_in_use(tree, [&](const Node& node) {
    FourValues quarters{};
    for (unsigned index = 0; index < 4; ++index) {
      quarters[index] = node.is_leaf ? node.quarters[index] : copies[node.quarters[index]];
    }
    copies[node.number] = copy_node(node, quarters, small_leaves, table);
  });
}

}  // namespace lifesax::formats
