// Draws a Tree from the populations of its squares.
#include "sinks/pixel_states.hpp"

namespace lifesax::sinks {
namespace {

// A tree's squares are aligned to y - 1 and pixels to y. So a square of a pixel's size has its last
// row in the pixel below.
class TreePainter {
 public:
  TreePainter(const Tree& tree, PixelCounts& pixels, PixelStates* states)
      : tree_{tree}, pixels_{pixels}, states_{states}, in_last_row_(std::size_t{tree.root()} + 1) {
    if (states != nullptr) ranks_.resize(in_last_row_.size());
    for (std::uint32_t number = 1; number <= tree.root(); ++number) {
      const Node node = tree.node(number);
      if (node.level > pixels.shift()) continue;
      if (states != nullptr) ranks_[number] = ranks_in(node);
      const std::uint32_t left = node.quarters[2];
      const std::uint32_t right = node.quarters[3];
      in_last_row_[number] = node.is_leaf ? static_cast<unsigned>(std::popcount(node.cells >> 56)) +
                                                std::min(left, 1U) + std::min(right, 1U)
                                          : in_last_row_[left] + in_last_row_[right];
    }
  }

  // The corner is taken modulo 2^64, which is exact for a square whose cells are within 64 bits.
  // NOLINTNEXTLINE(misc-no-recursion): a tree has at most 65 levels
  void paint(std::uint32_t number, unsigned level, Point corner) {
    // The root straddles the axes, so even if it is no larger than a pixel it lies in several.
    if (level <= pixels_.shift() && number != tree_.root()) {
      const std::uint64_t last_row = in_last_row_[number];
      const std::uint64_t others = tree_.population(number) - last_row;
      const Ranks ranks = states_ == nullptr ? Ranks{} : ranks_[number];
      if (others != 0) add(corner, others, ranks.others);
      if (last_row != 0)
        add({corner.x, moved(corner.y, (std::uint64_t{1} << level) - 1)}, last_row, ranks.last_row);
      return;
    }
    const Node node = tree_.node(number);
    for (std::uint64_t cells = node.cells; cells != 0; cells &= cells - 1) {
      const auto cell = static_cast<unsigned>(std::countr_zero(cells));
      add({moved(corner.x, cell % 8), moved(corner.y, cell / 8)}, 1, rank_of(1));
    }
    const auto half = static_cast<std::uint64_t>(Count{1} << (level - 1));
    for (unsigned index = 0; index < 4; ++index) {
      if (node.quarters[index] == 0) continue;
      const Point inner{moved(corner.x, index % 2 * half), moved(corner.y, index / 2 * half)};
      if (node.is_leaf) {
        add(inner, 1, rank_of(node.quarters[index]));
      } else {
        paint(node.quarters[index], level - 1, inner);
      }
    }
  }

 private:
  // These are the ranks of the states that a square's last row shows, and that its other rows do.
  struct Ranks {
    std::uint8_t last_row = 0;
    std::uint8_t others = 0;
  };

  [[nodiscard]] std::uint8_t rank_of(unsigned state) const {
    return states_ == nullptr ? 0 : states_->order.rank_of(state);
  }

  [[nodiscard]] Ranks ranks_in(const Node& node) const {
    Ranks best{rank_of(node.cells >> 56 == 0 ? 0 : 1), rank_of(node.cells << 8 == 0 ? 0 : 1)};
    for (unsigned index = 0; index < 4; ++index) {
      const std::uint32_t quarter = node.quarters[index];
      const Ranks inner = node.is_leaf ? Ranks{rank_of(quarter)} : ranks_[quarter];
      best.others = std::max(best.others, inner.others);
      std::uint8_t& of_its_last_row = index < 2 ? best.others : best.last_row;
      of_its_last_row = std::max(of_its_last_row, inner.last_row);
    }
    return best;
  }

  void add(Point cell, std::uint64_t cells, std::uint8_t rank) {
    pixels_.add_at(cell.x, cell.y, cells);
    if (states_ != nullptr) states_->add(cell.x, cell.x, cell.y, rank);
  }

  const Tree& tree_;
  PixelCounts& pixels_;
  PixelStates* states_;
  std::vector<Ranks> ranks_;                // by node, if there are states
  std::vector<std::uint64_t> in_last_row_;  // live cells, by node
};

}  // namespace

void draw_tree(const Tree& tree, PixelCounts& pixels, PixelStates* states) {
  const std::optional<Box> box = tree.box();
  if (!box) return;
  pixels.cover(*box);
  if (states != nullptr) states->follow(pixels);
  const auto left = static_cast<std::int64_t>(-(Wide{1} << (tree.level() - 1)));
  TreePainter{tree, pixels, states}.paint(tree.root(), tree.level(), {left, moved(left, 1)});
}

}  // namespace lifesax::sinks
