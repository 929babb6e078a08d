// Builds a quadtree from runs in row order, holding one unfinished band of squares for each level.
#pragma once

#include "formats/macrocell/node_table.hpp"
#include "writer/ordered_runs.hpp"

namespace lifesax::formats {

class TreeBuilder {
 public:
  // Leaves are of level 3, with a bit for each cell, or of level 1, with a byte for each state.
  TreeBuilder(NodeTable& table, unsigned leaf_level, Box box);

  void add(const writer::Stretch& stretch);
  // The root is then the table's last node.
  void finish();

 private:
  // Equal squares side by side, so that a long run costs no more than a short one.
  // They are counted from the root's left edge, in squares of their own size.
  struct Squares {
    std::uint64_t first;
    std::uint64_t count;
    std::uint64_t value;
  };
  using Band = std::vector<Squares>;

  // The upper half of a band whose lower half may still come.
  struct Waiting {
    std::uint64_t index = 0;
    Band pairs;
  };

  static void pack(Band& band, std::uint64_t group, unsigned skipped, Count items,
                   std::uint64_t full, unsigned item_bits, unsigned shift);
  template <class Join>
  static void merge(const Band& one, const Band& other, Band& out, Join join);

  [[nodiscard]] std::uint64_t leaf_index(Wide coordinate) const;
  void finish_row();
  void finish_leaves();
  void add_band(unsigned level, std::uint64_t index);
  void join_halves(unsigned level, const Band& lower);

  NodeTable& table_;
  unsigned leaf_level_;
  unsigned root_level_ = 4;
  std::int64_t y_;
  Band row_;
  Band leaves_;    // the rows so far of the current band of leaves
  Band finished_;  // the nodes of the band that was last finished
  Band spare_;
  std::array<Waiting, 65> waiting_;
};

}  // namespace lifesax::formats
