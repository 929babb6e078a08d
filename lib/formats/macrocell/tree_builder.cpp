#include "formats/macrocell/tree_builder.hpp"

namespace lifesax::formats {

// The squares of a tree are aligned to x and to y - 1.
TreeBuilder::TreeBuilder(NodeTable& table, unsigned leaf_level, Box box)
    : table_{table}, leaf_level_{leaf_level}, y_{box.top} {
  const Wide reach =
      std::max({-Wide{box.left}, Wide{box.right} + 1, 1 - Wide{box.top}, Wide{box.bottom}});
  while (Wide{1} << (root_level_ - 1) < reach) ++root_level_;
}

std::uint64_t TreeBuilder::leaf_index(Wide coordinate) const {
  return static_cast<std::uint64_t>((coordinate + (Wide{1} << (root_level_ - 1))) >> leaf_level_);
}

// Adds equal items to a band of groups, each of 2^shift items of `item_bits` bits. They start
// `skipped` items into a group, and `full` is a whole group of them.
[[gnu::always_inline]] inline void TreeBuilder::pack(Band& band, std::uint64_t group,
                                                     unsigned skipped, Count items,
                                                     std::uint64_t full, unsigned item_bits,
                                                     unsigned shift) {
  const unsigned per_group = 1U << shift;
  const auto first_items = [&](unsigned count) { return full >> (per_group - count) * item_bits; };
  const auto head = static_cast<unsigned>(std::min<Count>(items, per_group - skipped));
  if (band.empty() || band.back().first != group) band.push_back({group, 1, 0});
  band.back().value |= first_items(head) << skipped * item_bits;
  if (items == head) return;
  const auto whole_groups = static_cast<std::uint64_t>((items - head) >> shift);
  const auto tail = static_cast<unsigned>((items - head) % per_group);
  if (whole_groups != 0) band.push_back({group + 1, whole_groups, full});
  if (tail != 0) band.push_back({group + 1 + whole_groups, 1, first_items(tail)});
}

// Lays one band over another. `join` gets the values at each place, with 0 where a band has none.
template <class Join>
void TreeBuilder::merge(const Band& one, const Band& other, Band& out, Join join) {
  constexpr Squares beyond{max_size, 0, 0};
  out.clear();
  auto a = one.begin();
  auto b = other.begin();
  for (std::uint64_t at = 0; a != one.end() || b != other.end();) {
    const Squares& x = a != one.end() ? *a : beyond;
    const Squares& y = b != other.end() ? *b : beyond;
    at = std::max(at, std::min(x.first, y.first));
    // All ones if that band has squares here.
    const std::uint64_t in_x = 0 - std::uint64_t{x.first <= at};
    const std::uint64_t in_y = 0 - std::uint64_t{y.first <= at};
    const std::uint64_t end = std::min(x.first + (x.count & in_x), y.first + (y.count & in_y));
    out.push_back({at, end - at, join(x.value & in_x, y.value & in_y)});
    at = end;
    a += x.first + x.count == end;
    b += y.first + y.count == end;
  }
}

void TreeBuilder::add(const writer::Stretch& stretch) {
  if (stretch.origin.y != y_) {
    finish_row();
    if (leaf_index(Wide{stretch.origin.y} - 1) != leaf_index(Wide{y_} - 1)) finish_leaves();
    y_ = stretch.origin.y;
  }
  const std::int64_t x = stretch.origin.x;
  const std::uint64_t leaf =
      distance(0, x >> leaf_level_) + (std::uint64_t{1} << (root_level_ - 1 - leaf_level_));
  const Count cells = Count{distance(x, stretch.last_x)} + 1;
  if (leaf_level_ == 3) {
    pack(row_, leaf, x & 7, cells, 0xFF, 1, 3);
  } else {
    pack(row_, leaf, x & 1, cells, std::uint64_t{stretch.state} * 0x101, 8, 1);
  }
}

void TreeBuilder::finish_row() {
  const std::uint64_t above = distance(1, y_) & ((1U << leaf_level_) - 1);
  const std::uint64_t shift = above * (leaf_level_ == 3 ? 8 : 16);
  merge(leaves_, row_, spare_,
        [&](std::uint64_t rows, std::uint64_t row) { return rows | row << shift; });
  leaves_.swap(spare_);
  row_.clear();
}

void TreeBuilder::finish_leaves() {
  for (Squares& leaves : leaves_) leaves.value = table_.number_of({leaves.value, 0, leaf_level_});
  finished_.swap(leaves_);
  leaves_.clear();
  add_band(leaf_level_, leaf_index(Wide{y_} - 1));
}

// Takes the band in finished_, which is the `index`th from the top among those of its level.
// NOLINTNEXTLINE(misc-no-recursion): a tree has at most 65 levels
void TreeBuilder::add_band(unsigned level, std::uint64_t index) {
  if (level == root_level_) return;
  Band pairs;
  pairs.reserve(finished_.size());
  for (const Squares& nodes : finished_) {
    pack(pairs, nodes.first / 2, nodes.first % 2, nodes.count, nodes.value << 32 | nodes.value, 32,
         1);
  }
  Waiting& upper = waiting_[level];
  if (!upper.pairs.empty() && upper.index != index / 2) join_halves(level, {});
  upper.index = index / 2;
  if (index % 2 == 0) {
    upper.pairs = std::move(pairs);
  } else {
    join_halves(level, pairs);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): see add_band
void TreeBuilder::join_halves(unsigned level, const Band& lower) {
  Waiting& upper = waiting_[level];
  merge(upper.pairs, lower, finished_, [&](std::uint64_t above, std::uint64_t below) {
    return table_.number_of({above, below, level + 1});
  });
  upper.pairs.clear();
  add_band(level + 1, upper.index);
}

void TreeBuilder::finish() {
  if (row_.empty()) return;
  finish_row();
  finish_leaves();
  for (unsigned level = leaf_level_; level < root_level_; ++level) {
    if (!waiting_[level].pairs.empty()) join_halves(level, {});
  }
}

}  // namespace lifesax::formats
