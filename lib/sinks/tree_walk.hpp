// Passes over the nodes that a tree's root uses. A node comes after its quarters, so none recurses.
#pragma once

#include "base/coordinates.hpp"

#include <lifesax/tree.hpp>

#include <algorithm>
#include <vector>

namespace lifesax::sinks {

// Gives, for each node's number, whether the root leads to that node.
inline std::vector<bool> nodes_in_use(const Tree& tree) {
  std::vector<bool> used(std::size_t{tree.root()} + 1);
  used[tree.root()] = true;
  for (std::uint32_t number = tree.root(); number != 0; --number) {
    if (!used[number]) continue;
    const Node node = tree.node(number);
    for (const std::uint32_t quarter : node.quarters) used[node.is_leaf ? 0 : quarter] = true;
  }
  return used;
}

// Visits each after its quarters.
template <class Visit>
void for_each_node_in_use(const Tree& tree, Visit visit) {
  const std::vector<bool> used = nodes_in_use(tree);
  for (std::uint32_t number = 1; number <= tree.root(); ++number) {
    if (used[number]) visit(tree.node(number));
  }
}

// Counts the cells whose state passes a test, which state 1 must pass. It stops at 2^64 - 1.
template <class Test>
std::uint64_t population_where(const Tree& tree, Test passes) {
  std::vector<std::uint64_t> counts(std::size_t{tree.root()} + 1);
  for_each_node_in_use(tree, [&](const Node& node) {
    Count sum = node.is_leaf && node.level == 3 ? tree.population(node.number) : 0;
    for (const std::uint32_t quarter : node.quarters)
      sum += node.is_leaf ? (quarter != 0 && passes(quarter) ? 1 : 0) : counts[quarter];
    counts[node.number] = saturate(sum);
  });
  return counts[tree.root()];
}

inline bool has_states_above_1(const Tree& tree) {
  const auto has_them = [](const Node& node) {
    return node.is_leaf && *std::max_element(node.quarters.begin(), node.quarters.end()) > 1;
  };
  // Most trees have none at all, which is quicker to find out than which nodes are in use.
  std::uint32_t first = 1;
  while (first <= tree.root() && !has_them(tree.node(first))) ++first;
  bool found = false;
  if (first <= tree.root())
    for_each_node_in_use(tree, [&](const Node& node) { found = found || has_them(node); });
  return found;
}

}  // namespace lifesax::sinks
