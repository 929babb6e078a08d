// Builds a quadtree from runs in row order, holding one unfinished band of squares for each level.
#pragma once

#include "formats/macrocell/leaf_strip.hpp"
#include "formats/macrocell/node_table.hpp"
#include "writer/ordered_runs.hpp"

namespace lifesax::formats {

class TreeBuilder {
 public:
  // Leaves are of level 3, with a bit for each cell, or of level 1, with a byte for each state.
  TreeBuilder(NodeTable& table, unsigned leaf_level, Box box);

  void add(writer::PackedRuns runs);
  // At least one run must have been added. The root is then the table's last node.
  void finish();

 private:
  // Equal squares side by side, so that a long run costs no more than a short one.
  // They are counted from the root's left edge, in squares of their own size.
  struct Squares {
    std::uint64_t first;
    std::uint64_t count;
    std::uint64_t value;
    std::uint64_t lower_value;  // only while two halves are being joined
  };

  // Like a vector, but its users make room first, so that their loops have no check.
  struct Band {
    Squares* make_room(std::size_t more) {
      if (items.size() <= size + more) items.resize(2 * (size + more) + 1);
      return items.data() + size;
    }
    void end_at(const Squares* end) { size = static_cast<std::size_t>(end - items.data()); }
    std::span<Squares> all() { return {items.data(), size}; }

    std::vector<Squares> items;
    std::size_t size = 0;
  };

  // The upper half of a band whose lower half may still come.
  struct Waiting {
    std::uint64_t index = 0;
    Band pairs;
    Band next_pairs;
  };

  template <unsigned item_bits, unsigned shift>
  static void pack(Band& band, std::uint64_t group, unsigned skipped, std::uint64_t more_items,
                   std::uint64_t full);
  static void merge(Band& upper, Band& lower, Band& out);

  [[nodiscard]] std::uint64_t leaf_index(Wide coordinate) const;
  void finish_leaves();
  void join_rows();
  void drain_strip(Band& into);
  void overlay(Band& upper, Band& lower, unsigned lower_shift);
  void add_band(unsigned level, std::uint64_t index);
  void join_halves(unsigned level, Band& lower);
  void number_nodes(unsigned level);

  NodeTable& table_;
  unsigned leaf_level_;
  unsigned root_level_;
  std::int64_t y_;
  // The current band of leaves has its cells in the strip if they fit there, and else in the rows.
  std::int64_t strip_left_;
  LeafStrip strip_;
  std::array<Band, 8> rows_;
  Band none_;
  Band finished_;  // the nodes of the band that was last finished
  std::array<Waiting, 65> waiting_;
};

}  // namespace lifesax::formats
