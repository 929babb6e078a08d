// The two-state leaves of one band of eight rows, side by side in a plain array.
//
// Setting a short run's bits there is far quicker than merging the eight rows afterwards. The array
// covers only the left part of a very wide pattern.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace lifesax::formats {

class LeafStrip {
 public:
  explicit LeafStrip(std::uint64_t wanted_leaves)
      : size_{static_cast<std::size_t>(std::min<std::uint64_t>(wanted_leaves, max_leaves - 8))},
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
      occupied_words_[leaf / 4096] |= std::uint64_t{1} << leaf / 64 % 64;
      ++leaf;
    } while ((bits >>= 8) != 0);
    return true;
  }

  // Gives `visit` the index and the cells of each leaf that has any, from the left, and empties it.
  template <class Visit>
  void drain(Visit visit) {
    for (std::size_t group = 0; group < occupied_words_.size(); ++group) {
      drain_bits(occupied_words_[group], group, [&](std::size_t word) {
        drain_bits(occupied_[word], word,
                   [&](std::size_t leaf) { visit(leaf, std::exchange(leaves_[leaf], 0)); });
      });
    }
  }

 private:
  static constexpr std::size_t max_leaves = 16384;

  // Clears the word at that index of a bit set, and gives the index of each bit that it had.
  template <class Visit>
  static void drain_bits(std::uint64_t& word, std::size_t index, Visit visit) {
    for (std::uint64_t bits = std::exchange(word, 0); bits != 0; bits &= bits - 1)
      visit(index * 64 + static_cast<unsigned>(std::countr_zero(bits)));
  }

  std::size_t size_;                     // leaves in which a run may start
  std::vector<std::uint64_t> leaves_;    // bit 8 * y + x is set for a live cell
  std::vector<std::uint64_t> occupied_;  // a bit for each leaf
  // A bit for each of those words, so that a band with few cells is drained at once.
  std::array<std::uint64_t, max_leaves / 4096> occupied_words_{};
};

}  // namespace lifesax::formats
