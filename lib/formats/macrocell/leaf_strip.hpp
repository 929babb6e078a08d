// The two-state leaves of one band of eight rows, side by side in a plain array.
//
// Setting a short run's bits there is far quicker than merging the eight rows afterwards. The array
// covers only the left part of a very wide pattern.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace lifesax::formats {

class LeafStrip {
 public:
  static constexpr std::size_t max_leaves = 32768;

  explicit LeafStrip(std::uint64_t wanted_leaves)
      : size_{static_cast<std::size_t>(std::min<std::uint64_t>(wanted_leaves, max_leaves))},
        leaves_(size_ + 8),
        occupied_(leaves_.size() / 64 + 1) {}

  // Adds 1 + `more_cells` cells from a column on. Gives false if they are too many or too far
  // right.
  bool add(std::uint64_t column, unsigned row, std::uint64_t more_cells) {
    if (column / 8 >= size_ || more_cells >= 56) return false;
    auto leaf = static_cast<std::size_t>(column / 8);
    std::uint64_t bits = ((std::uint64_t{2} << more_cells) - 1) << column % 8;
    do {
      leaves_[leaf] |= (bits & 0xFF) << 8 * row;
      occupied_[leaf / 64] |= std::uint64_t{1} << leaf % 64;
      ++leaf;
    } while ((bits >>= 8) != 0);
    return true;
  }

  // The most leaves that can have cells.
  [[nodiscard]] std::size_t capacity() const { return leaves_.size(); }

  // Gives `visit` the index and the cells of each leaf that has any, from the left, and empties it.
  template <class Visit>
  void drain(Visit visit) {
    for (std::size_t word = 0; word < occupied_.size(); ++word) {
      for (std::uint64_t bits = std::exchange(occupied_[word], 0); bits != 0; bits &= bits - 1) {
        const std::size_t leaf = word * 64 + static_cast<unsigned>(std::countr_zero(bits));
        visit(leaf, std::exchange(leaves_[leaf], 0));
      }
    }
  }

 private:
  std::size_t size_;                     // leaves in which a run may start
  std::vector<std::uint64_t> leaves_;    // bit 8 * y + x is set for a live cell
  std::vector<std::uint64_t> occupied_;  // a bit for each leaf
};

}  // namespace lifesax::formats
