// Lists the runs of a Tree in row order, a batch at a time, and can wait between batches.
//
// A band is the squares of one level that lie side by side and have cells. Each band is split into
// an upper and a lower one, down to bands of eight rows, so empty space costs nothing.
#pragma once

#include "trees/tree_batch.hpp"

#include <vector>

namespace lifesax::trees {

class RunLister {
 public:
  explicit RunLister(const Tree& tree);

  // Gives the next batch, which lasts until the next call, or null if there are no more.
  const Runs* next();
  // Whether the tree would pass a limit. Only a tree of great width has to be walked for that.
  static std::optional<Code> foresee_refusal(const Tree& tree);
  // The reason why the runs are not all given, if the tree has passed a limit.
  [[nodiscard]] std::optional<Code> refusal() const { return refusal_; }

 private:
  struct Band {
    std::vector<Square> squares;  // only the first `size` of them
    std::size_t size = 0;
    std::uint64_t top = 0;
    unsigned halves_taken = 0;
  };

  // The bands of all levels together hold at most this many squares, which is 256 MiB.
  static constexpr std::size_t max_squares = std::size_t{1} << 24;
  static constexpr unsigned leaf_level = 3;
  static constexpr unsigned leaf_side = 8;

  bool find_next_leaves();
  bool take_half(Band& band, Band& half);
  void start_leaves();
  void pick_row();
  void add_picked();
  void add_states(Point start, NodeNumber square);

  Tree tree_;  // This keeps the nodes, since their parser may go on to another pattern.
  NodeStore& store_ = NodeStore::behind(tree_);
  std::optional<Code> refusal_;
  unsigned root_level_;
  unsigned level_;  // of the band that is being split; above the root's once all is listed
  std::array<Band, 66> bands_;  // by level
  std::size_t squares_ = 0;     // that the bands have room for

  // These describe the current band of leaves.
  std::vector<std::uint64_t> cells_;
  bool has_small_leaves_ = false;
  unsigned row_ = leaf_side - 1;
  std::vector<std::uint32_t> in_row_;      // the leaves that have cells in that row
  std::span<const std::uint32_t> picked_;  // those of them that are not yet in a batch

  TreeBatch batch_;
};

}  // namespace lifesax::trees
