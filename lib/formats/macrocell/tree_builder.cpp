#include "formats/macrocell/tree_builder.hpp"

#include "trees/node_store.hpp"

#include <utility>

namespace lifesax::formats {

// The squares of a tree are aligned to x and to y - 1.
TreeBuilder::TreeBuilder(NodeTable& table, unsigned leaf_level, Box box)
    : table_{table},
      leaf_level_{leaf_level},
      root_level_{trees::root_level_around({{box.left, box.top}, {box.right, box.bottom}})},
      y_{box.top},
      strip_left_{box.left & ~std::int64_t{7}},
      strip_{leaf_level == 3 ? distance(strip_left_, box.right) / 8 + 1 : 0} {}

std::uint64_t TreeBuilder::leaf_index(Wide coordinate) const {
  return static_cast<std::uint64_t>((coordinate + (Wide{1} << (root_level_ - 1))) >> leaf_level_);
}

// Adds 1 + `more_items` equal items to a band of groups, each of 2^shift items of `item_bits` bits.
// They start `skipped` items into a group, and `full` is a whole group of them.
template <unsigned item_bits, unsigned shift>
[[gnu::always_inline]] inline void TreeBuilder::pack(Band& band, std::uint64_t group,
                                                     unsigned skipped, std::uint64_t more_items,
                                                     std::uint64_t full) {
  constexpr unsigned per_group = 1U << shift;
  const auto first_items = [&](std::uint64_t count) {
    return full >> (per_group - count) * item_bits;
  };
  const std::uint64_t head = std::min<std::uint64_t>(more_items, per_group - 1 - skipped) + 1;
  Squares* out = band.make_room(3);
  *out = {group, 1, 0, 0};
  out -= band.size != 0 && out[-1].first == group ? 1 : 0;
  (out++)->value |= first_items(head) << skipped * item_bits;
  if (more_items >= head) {
    const std::uint64_t rest = more_items - head + 1;
    if (rest >= per_group) *out++ = {group + 1, rest >> shift, full, 0};
    if (rest % per_group != 0)
      *out++ = {group + 1 + (rest >> shift), 1, first_items(rest % per_group), 0};
  }
  band.end_at(out);
}

// Lays one band over another, and empties both. Each place gets the value of each, or 0 where it
// has none. Which band comes next cannot be predicted, so the loop chooses with masks.
void TreeBuilder::merge(Band& upper, Band& lower, Band& out) {
  constexpr Squares beyond{max_size, 0, 0, 0};
  *upper.make_room(0) = *lower.make_room(0) = beyond;
  const Squares* a = upper.items.data();
  const Squares* b = lower.items.data();
  out.size = 0;
  Squares* next = out.make_room(2 * (upper.size + lower.size));
  for (std::uint64_t at = 0; (a->count | b->count) != 0;) {
    const std::uint64_t first = std::max(at, std::min(a->first, b->first));
    const std::uint64_t in_a = 0 - static_cast<std::uint64_t>(a->first <= first);
    const std::uint64_t in_b = 0 - static_cast<std::uint64_t>(b->first <= first);
    const std::uint64_t a_end = a->first + a->count;
    const std::uint64_t b_end = b->first + b->count;
    at = std::min(a->first + (a->count & in_a), b->first + (b->count & in_b));
    *next++ = {first, at - first, a->value & in_a, b->value & in_b};
    a += a_end == at;
    b += b_end == at;
  }
  out.end_at(next);
  upper.size = lower.size = 0;
}

void TreeBuilder::add(writer::PackedRuns runs) {
  const std::uint64_t leaves_to_origin = std::uint64_t{1} << (root_level_ - 1 - leaf_level_);
  while (!runs.empty()) {
    const writer::Stretch stretch = runs.take();
    if (stretch.origin.y != y_) {
      if (leaf_index(Wide{stretch.origin.y} - 1) != leaf_index(Wide{y_} - 1)) finish_leaves();
      y_ = stretch.origin.y;
    }
    const std::int64_t x = stretch.origin.x;
    const std::uint64_t more_cells = distance(x, stretch.last_x);
    if (strip_.add(distance(strip_left_, x), distance(1, y_) % 8, more_cells)) [[likely]]
      continue;
    if (leaf_level_ == 3) {
      pack<1, 3>(rows_[distance(1, y_) % 8], distance(0, x >> 3) + leaves_to_origin, x & 7,
                 more_cells, 0xFF);
    } else {
      pack<8, 1>(rows_[distance(1, y_) % 2], distance(0, x >> 1) + leaves_to_origin, x & 1,
                 more_cells, std::uint64_t{stretch.state} * 0x101);
    }
  }
}

// Puts the cells of both bands into finished_, those of `lower` that many bits up.
void TreeBuilder::overlay(Band& upper, Band& lower, unsigned lower_shift) {
  merge(upper, lower, finished_);
  for (Squares& joined : finished_.all())
    joined.value |= std::exchange(joined.lower_value, 0) << lower_shift;
}

// Rows are joined in twos, then those in twos, until finished_ holds them all.
void TreeBuilder::join_rows() {
  const unsigned rows = 1U << leaf_level_;
  const unsigned row_bits = leaf_level_ == 3 ? 8 : 16;
  for (unsigned step = 1; step < rows; step *= 2) {
    for (unsigned row = 0; row < rows; row += 2 * step) {
      overlay(rows_[row], rows_[row + step], step * row_bits);
      if (2 * step < rows) std::swap(rows_[row], finished_);
    }
  }
}

void TreeBuilder::drain_strip(Band& into) {
  into.size = 0;
  strip_.drain([&into, first = leaf_index(strip_left_)](std::size_t leaf, std::uint64_t cells) {
    *into.make_room(1) = {first + leaf, 1, cells, 0};
    ++into.size;
  });
}

void TreeBuilder::finish_leaves() {
  if (std::all_of(rows_.begin(), rows_.end(), [](const Band& row) { return row.size == 0; })) {
    drain_strip(finished_);
  } else {
    join_rows();
    drain_strip(rows_[1]);
    if (rows_[1].size != 0) {
      std::swap(rows_[0], finished_);
      overlay(rows_[0], rows_[1], 0);
    }
  }
  number_nodes(leaf_level_);
  add_band(leaf_level_, leaf_index(Wide{y_} - 1));
}

// Replaces the contents of the squares in finished_ with their numbers.
void TreeBuilder::number_nodes(unsigned level) {
  const std::span<Squares> all = finished_.all();
  table_.number_each(
      all.size(),
      [=](std::size_t i) {
        return NodeTable::Entry{all[i].value, all[i].lower_value, level};
      },
      [=](std::size_t i, std::uint32_t number) { all[i].value = number; });
}

// Takes the band in finished_, which is the `index`th from the top among those of its level.
// NOLINTNEXTLINE(misc-no-recursion): a tree has at most 65 levels
void TreeBuilder::add_band(unsigned level, std::uint64_t index) {
  if (level == root_level_) return;
  Waiting& upper = waiting_[level];
  for (const Squares& nodes : finished_.all()) {
    pack<32, 1>(upper.next_pairs, nodes.first / 2, nodes.first % 2, nodes.count - 1,
                nodes.value << 32 | nodes.value);
  }
  if (upper.pairs.size != 0 && upper.index != index / 2) join_halves(level, none_);
  upper.index = index / 2;
  if (index % 2 == 0) {
    std::swap(upper.pairs, upper.next_pairs);
  } else {
    join_halves(level, upper.next_pairs);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): see add_band
void TreeBuilder::join_halves(unsigned level, Band& lower) {
  merge(waiting_[level].pairs, lower, finished_);
  number_nodes(level + 1);
  add_band(level + 1, waiting_[level].index);
}

void TreeBuilder::finish() {
  finish_leaves();
  for (unsigned level = leaf_level_; level < root_level_; ++level) {
    if (waiting_[level].pairs.size != 0) join_halves(level, none_);
  }
}

}  // namespace lifesax::formats
