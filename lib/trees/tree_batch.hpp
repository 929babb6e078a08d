// The runs of a tree's leaves, gathered into a batch.
#pragma once

#include "trees/node_store.hpp"

#include <utility>

namespace lifesax::trees {

// A square with cells. Its x is taken modulo 2^64, which is exact for any that lies within 64 bits.
struct Square {
  std::uint64_t x;
  NodeNumber node;
};

// The runs in a row of eight cells.
struct RunsOfRow {
  std::uint8_t count = 0;
  std::array<std::uint8_t, 4> starts{};
  std::array<std::uint8_t, 4> lengths{};
};

// The index has a bit for each cell.
inline constexpr auto runs_of_rows = [] {
  std::array<RunsOfRow, 256> table{};
  for (unsigned cells = 0; cells < table.size(); ++cells) {
    RunsOfRow& runs = table[cells];
    for (std::uint8_t x = 0; x < 8; ++x) {
      if ((cells >> x & 1) == 0) continue;
      if ((cells << 1 >> x & 1) == 0) runs.starts[runs.count++] = x;
      ++runs.lengths[runs.count - 1U];
    }
  }
  return table;
}();

// Collects runs as columns, and remembers the leaf of each for its span.
class TreeBatch final : public Runs {
 public:
  explicit TreeBatch(const NodeStore& store) : store_{store} { is_ordered = true; }

  // One row of one square adds at most eight.
  [[nodiscard]] bool is_full() const { return size_ + 8 > capacity; }
  [[nodiscard]] bool is_empty() const { return size_ == 0; }

  // Adds one row of each picked leaf of two states, until the batch is full. Gives how many leaves.
  std::size_t add_leaves(std::span<const std::uint32_t> picked, const Square* band,
                         const std::uint64_t* cells, unsigned row, std::int64_t its_y) {
    std::size_t size = size_;
    std::size_t done = 0;
    for (; done < picked.size() && size + 8 <= capacity; ++done) {
      const Square square = band[picked[done]];
      const RunsOfRow& runs = runs_of_rows[cells[picked[done]] >> 8 * row & 0xFF];
      const auto put = [&](std::size_t index) {
        x_[size + index] = static_cast<std::int64_t>(square.x + runs.starts[index]);
        y_[size + index] = its_y;
        states_[size + index] = 1;
        lengths_[size + index] = runs.lengths[index];
        leaves_[size + index] = square.node;
      };
      // Writing a second run, wanted or not, costs less than a branch that cannot be predicted.
      put(0);
      put(1);
      if (runs.count > 2) {
        put(2);
        put(3);
      }
      size += runs.count;
    }
    size_ = size;
    return done;
  }

  void add(Point origin, unsigned length, unsigned state, NodeNumber leaf) {
    const std::size_t at = size_++;
    x_[at] = origin.x;
    y_[at] = origin.y;
    lengths_[at] = length;
    states_[at] = static_cast<std::uint8_t>(state);
    leaves_[at] = leaf;
  }

  // Makes the columns show what was added, and starts over.
  const Runs& close() {
    const std::size_t count = std::exchange(size_, 0);
    x = {x_.data(), count};
    y = {y_.data(), count};
    lengths = {lengths_.data(), count};
    states = {states_.data(), count};
    return *this;
  }

  [[nodiscard]] std::span<const Span> spans() const override {
    for (std::size_t i = 0; i < size(); ++i) spans_[i] = store_.span(leaves_[i]);
    return {spans_.data(), size()};
  }

 private:
  static constexpr std::size_t capacity = 512;

  const NodeStore& store_;
  std::size_t size_ = 0;
  std::array<std::int64_t, capacity> x_{};
  std::array<std::int64_t, capacity> y_{};
  std::array<std::uint64_t, capacity> lengths_{};
  std::array<std::uint8_t, capacity> states_{};
  std::array<NodeNumber, capacity> leaves_{};
  mutable std::array<Span, capacity> spans_;
};

}  // namespace lifesax::trees
