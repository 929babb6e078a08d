#include "trees/run_lister.hpp"

#include <memory>

namespace lifesax::trees {

RunLister::RunLister(const Tree& tree)
    : tree_{tree}, root_level_{tree.level()}, level_{tree.level()}, batch_{store_} {
  if (tree.population() > store_.max_listed_cells || tree.saturated())
    refusal_ = Code::too_many_cells;
  const auto corner = Corner::of_root(level_);
  bands_[level_] = {{{static_cast<std::uint64_t>(corner.x), tree.root()}},
                    1,
                    static_cast<std::uint64_t>(corner.y)};
}

std::optional<Code> RunLister::foresee_refusal(const Tree& tree) {
  const auto lister = std::make_unique<RunLister>(tree);
  // A band has at most a square for each 16 cells of width, and all bands have room for four times
  // that.
  const Box box = tree.box().value_or(Box{});
  if (distance(box.left, box.right) / 4 < max_squares / 2) return lister->refusal_;
  while (!lister->refusal_ && lister->find_next_leaves()) {
  }
  return lister->refusal_;
}

const Runs* RunLister::next() {
  while (!refusal_ && !batch_.is_full()) {
    if (!picked_.empty()) {
      add_picked();
    } else if (row_ + 1 < leaf_side) {
      ++row_;
      pick_row();
    } else if (find_next_leaves()) {
      start_leaves();
    } else {
      break;
    }
  }
  return refusal_ || batch_.is_empty() ? nullptr : &batch_.close();
}

// Goes on to the next band of leaves. Gives false if there is none.
bool RunLister::find_next_leaves() {
  while (level_ <= root_level_) {
    Band& band = bands_[level_];
    if (band.halves_taken == 2) {
      ++level_;
      continue;
    }
    Band& half = bands_[level_ - 1];
    if (!take_half(band, half)) return false;
    if (half.size == 0) continue;
    if (level_ - 1 == leaf_level) return true;
    --level_;
  }
  return false;
}

// Makes `half` the upper half of the band, or the lower if that was taken. Gives false past the
// limit.
inline bool RunLister::take_half(Band& band, Band& half) {
  if (2 * band.size > half.squares.size()) {
    squares_ += 2 * band.size - half.squares.size();
    if (squares_ > max_squares) {
      refusal_ = Code::tree_too_large;
      return false;
    }
    half.squares.resize(2 * band.size);
  }

  const std::size_t lower = band.halves_taken++;
  const auto side = static_cast<std::uint64_t>(Count{1} << (level_ - 1));
  Square* out = half.squares.data();
  for (const Square& square : std::span{band.squares.data(), band.size}) {
    const NodeNumber* const pair = &store_.quarters(square.node)[2 * lower];
    *out = {square.x, pair[0]};
    out += pair[0] != 0 ? 1 : 0;
    *out = {square.x + side, pair[1]};
    out += pair[1] != 0 ? 1 : 0;
  }
  half.size = static_cast<std::size_t>(out - half.squares.data());
  half.top = band.top + lower * side;
  half.halves_taken = 0;
  return true;
}

void RunLister::start_leaves() {
  const Band& band = bands_[leaf_level];
  cells_.resize(band.size);
  in_row_.resize(band.size);
  has_small_leaves_ = false;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const NodeNumber node = band.squares[i].node;
    // A square of small leaves counts as full, so that each of its rows is looked at.
    cells_[i] = store_.is_leaf(node) ? store_.cells(node) : max_size;
    has_small_leaves_ = has_small_leaves_ || !store_.is_leaf(node);
  }
  row_ = 0;
  pick_row();
}

// Most rows of most leaves are empty. Picking the others first needs no branch.
inline void RunLister::pick_row() {
  const std::uint64_t in_row = std::uint64_t{0xFF} << 8 * row_;
  std::size_t count = 0;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    in_row_[count] = static_cast<std::uint32_t>(i);
    count += (cells_[i] & in_row) != 0 ? 1 : 0;
  }
  picked_ = {in_row_.data(), count};
}

// Adds the row of at least one of the picked leaves to the batch.
inline void RunLister::add_picked() {
  const Band& band = bands_[leaf_level];
  const auto y = static_cast<std::int64_t>(band.top + row_);
  const Square first = band.squares[picked_.front()];
  if (has_small_leaves_ && !store_.is_leaf(first.node)) {
    add_states({static_cast<std::int64_t>(first.x), y}, first.node);
    picked_ = picked_.subspan(1);
  } else {
    const auto leaves = picked_.first(has_small_leaves_ ? 1 : picked_.size());
    picked_ =
        picked_.subspan(batch_.add_leaves(leaves, band.squares.data(), cells_.data(), row_, y));
  }
}

void RunLister::add_states(Point start, NodeNumber square) {
  for (unsigned column = 0; column < 8; column += 2) {
    const NodeNumber leaf = store_.small_leaf(square, column / 2, row_ / 2);
    const std::uint64_t both = store_.cells(leaf) >> row_ % 2 * 16;
    const unsigned left = both & 0xFF;
    const unsigned right = both >> 8 & 0xFF;
    if (left != 0) batch_.add({start.x + column, start.y}, left == right ? 2 : 1, left, leaf);
    if (right != 0 && right != left) batch_.add({start.x + column + 1, start.y}, 1, right, leaf);
  }
}

}  // namespace lifesax::trees

bool lifesax::Tree::for_each_batch(const std::function<bool(const Runs&)>& visit) const {
  const auto lister = std::make_unique<trees::RunLister>(*this);
  for (const Runs* runs = lister->next(); runs != nullptr && visit(*runs);) runs = lister->next();
  if (lister->refusal()) store_->refusal = lister->refusal();
  return !lister->refusal();
}
