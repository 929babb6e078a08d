// Listing the runs of a Tree in row order.
//
// A band is the squares of one level that lie side by side and have cells. Each band is split into
// an upper and a lower one, down to bands of eight rows, so empty space costs nothing.
#include "tree/node_store.hpp"

#include <bit>
#include <memory>
#include <utility>

namespace lifesax {
namespace {

using core::NodeNumber;
using core::NodeStore;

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
constexpr auto runs_of_rows = [] {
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
  explicit TreeBatch(const NodeStore& store) : store_{store} {}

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
  std::array<std::uint32_t, capacity> lengths_{};
  std::array<std::uint8_t, capacity> states_{};
  std::array<NodeNumber, capacity> leaves_{};
  mutable std::array<Span, capacity> spans_;
};

class RunLister {
 public:
  RunLister(NodeStore& store, const std::function<bool(const Runs&)>& visit)
      : store_{store}, visit_{visit}, batch_{store} {}

  void list(NodeNumber root, unsigned level) {
    const auto corner = core::Corner::of_root(level);
    const Square whole{static_cast<std::uint64_t>(corner.x), root};
    list_band({&whole, 1}, level, static_cast<std::uint64_t>(corner.y));
    if (going_ && !batch_.is_empty()) visit_(batch_.close());
  }

 private:
  // The bands of all levels together hold at most this many squares, which is 256 MiB.
  static constexpr std::size_t max_squares = std::size_t{1} << 24;

  // NOLINTNEXTLINE(misc-no-recursion): a tree has at most 65 levels
  void list_band(std::span<const Square> band, unsigned level, std::uint64_t top) {
    if (level == 3) return list_rows(band, top);
    std::vector<Square>& below = bands_[level - 1];
    if (!make_room(below, 2 * band.size())) return;
    const auto half = static_cast<std::uint64_t>(Count{1} << (level - 1));
    for (const unsigned lower : {0U, 1U}) {
      Square* out = below.data();
      for (const Square& square : band) {
        const NodeNumber* const pair = &store_.quarters(square.node)[std::size_t{2} * lower];
        *out = {square.x, pair[0]};
        out += pair[0] != 0 ? 1 : 0;
        *out = {square.x + half, pair[1]};
        out += pair[1] != 0 ? 1 : 0;
      }
      if (going_ && out != below.data())
        list_band({below.data(), out}, level - 1, top + lower * half);
    }
  }

  bool make_room(std::vector<Square>& band, std::size_t size) {
    if (size <= band.size()) return true;
    squares_ += size - band.size();
    if (squares_ > max_squares) {
      store_.refusal = Code::tree_too_large;
      return going_ = false;
    }
    band.resize(size);
    return true;
  }

  void list_rows(std::span<const Square> band, std::uint64_t top) {
    // A square of small leaves is marked as full, so that each of its rows is looked at.
    cells_.resize(band.size());
    in_row_.resize(band.size());
    bool has_small_leaves = false;
    for (std::size_t i = 0; i < band.size(); ++i) {
      const bool is_leaf = store_.is_leaf(band[i].node);
      cells_[i] = is_leaf ? store_.cells(band[i].node) : max_size;
      has_small_leaves = has_small_leaves || !is_leaf;
    }
    for (unsigned row = 0; row < 8; ++row) {
      // Most rows of most leaves are empty. Picking the others first needs no branch.
      const std::uint64_t in_row = std::uint64_t{0xFF} << 8 * row;
      std::size_t count = 0;
      for (std::size_t i = 0; i < band.size(); ++i) {
        in_row_[count] = static_cast<std::uint32_t>(i);
        count += (cells_[i] & in_row) != 0 ? 1 : 0;
      }
      const auto y = static_cast<std::int64_t>(top + row);
      for (std::span<const std::uint32_t> picked{in_row_.data(), count}; !picked.empty();) {
        if (batch_.is_full() && !visit_(batch_.close())) {
          going_ = false;
          return;
        }
        const Square first = band[picked.front()];
        if (store_.is_leaf(first.node)) {
          picked =
              picked.subspan(batch_.add_leaves(picked.first(has_small_leaves ? 1 : picked.size()),
                                               band.data(), cells_.data(), row, y));
        } else {
          add_states({static_cast<std::int64_t>(first.x), y}, first.node, row);
          picked = picked.subspan(1);
        }
      }
    }
  }

  void add_states(Point start, NodeNumber square, unsigned row) {
    for (unsigned column = 0; column < 8; column += 2) {
      const NodeNumber leaf = store_.small_leaf(square, column / 2, row / 2);
      const std::uint64_t both = store_.cells(leaf) >> row % 2 * 16;
      const unsigned left = both & 0xFF;
      const unsigned right = both >> 8 & 0xFF;
      if (left != 0) batch_.add({start.x + column, start.y}, left == right ? 2 : 1, left, leaf);
      if (right != 0 && right != left) batch_.add({start.x + column + 1, start.y}, 1, right, leaf);
    }
  }

  NodeStore& store_;
  const std::function<bool(const Runs&)>& visit_;
  bool going_ = true;
  std::array<std::vector<Square>, 65> bands_;
  std::size_t squares_ = 0;
  std::vector<std::uint64_t> cells_;
  std::vector<std::uint32_t> in_row_;
  TreeBatch batch_;
};

}  // namespace

void Tree::for_each_batch(const std::function<bool(const Runs&)>& visit) const {
  if (population() > store_->max_listed_cells || saturated()) {
    store_->refusal = Code::too_many_cells;
  } else if (root_ != 0) {
    std::make_unique<RunLister>(*store_, visit)->list(root_, level_);
  }
}

}  // namespace lifesax
