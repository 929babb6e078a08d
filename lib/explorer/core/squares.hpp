// A macrocell tree, kept as its squares, since its cells may be far too many to list.
#pragma once

#include "link.hpp"

#include <functional>

namespace lifesax::explorer {

class Squares {
 public:
  // Takes a live cell, or the upper-left cell of a whole square with its commonest state.
  using Visit = std::function<void(Point place, std::uint64_t live, std::uint8_t state)>;

  // Each node as it is read, since the tree has spans only for its leaves.
  void add(const Node& node) { lines_.push_back(node.span); }
  void take(const Tree& tree);

  // Visits what is alive in the area. Squares of 8 to 2^whole_level cells a side come whole.
  void for_each_in(const Area& area, unsigned whole_level, const Visit& visit) const;

  // The live cell of the area that is nearest to its middle. `text` is the file's.
  [[nodiscard]] std::optional<Link> link_in(std::string_view text, const Area& area) const;
  // The live cell that this byte of a leaf spells, in one of the leaf's places in the area.
  [[nodiscard]] std::optional<Link> link_at(std::string_view text, std::uint32_t offset,
                                            const Area& area) const;

  // These are the level of the root, and the number of nodes that have a line.
  [[nodiscard]] unsigned levels() const { return squares_.empty() ? 0 : squares_.back().level; }
  [[nodiscard]] std::size_t size() const { return lines_.size(); }

  // The node whose line has this byte.
  [[nodiscard]] std::optional<Node> node_at(std::uint64_t offset) const;

  // Where a node stands in the area, up to `most` places. One with no live cell stands nowhere.
  [[nodiscard]] std::vector<Area> uses(std::uint32_t number, const Area& area,
                                       std::size_t most) const;

 private:
  struct Square {
    std::array<std::uint32_t, 4> quarters;
    std::uint64_t cells;
    std::uint64_t live;
    std::uint8_t level;
    std::uint8_t state;  // its commonest
    bool is_leaf;
  };
  struct Place;

  // Goes down from the root to each square that meets the area, if `enter` was true of its parent.
  template <class Enter>
  void walk(const Area& area, Enter enter) const;
  void find_commonest_states();
  void go_back_to_root_in_file();
  [[nodiscard]] Node node(std::uint32_t number) const;

  std::vector<Span> lines_;
  std::vector<Square> squares_;  // by number, with the root last
};

}  // namespace lifesax::explorer
