#include "sinks/cell_sum.hpp"

#include "base/paged_array.hpp"
#include "sinks/extent.hpp"

namespace lifesax::sinks {
namespace {

// Users store fingerprints, so these never change.
constexpr Residue across{Count{0x17a27cc3ed6cf7ee} << 64 | 0xaae7b57d8c88bd6e};
constexpr Residue down{Count{0x1473386a370d2bdc} << 64 | 0xe94bdbf96935e2d7};
constexpr Residue per_state{Count{0x0aa3ad1e8eedc300} << 64 | 0xb82c3c6420cd3331};

// Gives any power of a base below the 2^64th, with one product for each byte of the exponent after
// the first.
class Powers {
 public:
  explicit Powers(Residue base) {
    for (auto& of_byte : table_) {
      of_byte[0] = {1};
      for (std::size_t value = 1; value < of_byte.size(); ++value)
        of_byte[value] = of_byte[value - 1] * base;
      base = of_byte.back() * base;
    }
  }

  Residue operator()(std::uint64_t exponent) const {
    Residue result = table_[0][exponent & 255];
    for (std::size_t byte = 1; (exponent >>= 8) != 0; ++byte)
      result = result * table_[byte][exponent & 255];
    return result;
  }

 private:
  std::array<std::array<Residue, 256>, 8> table_;
};

struct Tables {
  Powers a{across};
  Powers b{down};
  Powers c{per_state};
};

const Tables& tables() {
  static const Tables all;
  return all;
}

Residue sum_of_leaf(const Node& leaf) {
  const Tables& powers = tables();
  Residue sum;
  for (unsigned y = 0; y < 8 && leaf.cells >> 8 * y != 0; ++y) {
    Residue row;
    for (std::uint64_t bits = leaf.cells >> 8 * y & 255; bits != 0; bits &= bits - 1) {
      row = row + powers.a(static_cast<unsigned>(std::countr_zero(bits)));
    }
    sum = sum + row * powers.b(y) * per_state;
  }
  for (unsigned index = 0; index < 4; ++index) {
    if (leaf.quarters[index] != 0)
      sum = sum + powers.a(index % 2) * powers.b(index / 2) * powers.c(leaf.quarters[index]);
  }
  return sum;
}

}  // namespace

void CellSum::add(const Run& run) {
  const Tables& powers = tables();
  if (last_cell_ && last_cell_->y != run.origin.y) {
    of_rows_above_ = of_rows_above_ + row_total();
    of_row_ = {};
  }
  const bool goes_on = last_cell_ && last_cell_->x < run.origin.x;
  const Residue start = goes_on
                            ? after_last_cell_ * powers.a(distance(last_cell_->x, run.origin.x) - 1)
                            : powers.a(distance(min_position, run.origin.x));
  after_last_cell_ = start * powers.a(run.length);
  const Residue cells = after_last_cell_ - start;
  of_row_ = of_row_ + (run.state == 1 ? cells : cells * powers.c(run.state - 1U));
  last_cell_ = {last_x(run), run.origin.y};
}

Residue CellSum::row_total() const {
  return last_cell_ ? of_row_ * per_state * tables().b(distance(min_position, last_cell_->y))
                    : Residue{};
}

void CellSum::add(const Tree& tree) {
  // A and B to the power of half the side of a square, by its level.
  std::array<std::pair<Residue, Residue>, 66> halves{{{}, {across, down}}};
  for (std::size_t level = 2; level < halves.size(); ++level) {
    const auto [a, b] = halves[level - 1];
    halves[level] = {a * a, b * b};
  }
  base::PagedArray<Residue> sums;
  sums.append();
  for (std::uint32_t number = 1; number <= tree.root(); ++number) {
    const Node node = tree.node(number);
    Residue& sum = sums.append();
    if (node.is_leaf) {
      sum = sum_of_leaf(node);
    } else if (node.level <= tree.level()) {
      const auto [right, lower] = halves[node.level];
      const auto [a, b, c, d] = node.quarters;
      sum = sums[a] + right * sums[b] + lower * (sums[c] + right * sums[d]);
    }
  }
  const Wide left = -(Wide{1} << (tree.level() - 1));
  of_trees_ = of_trees_ + sums[tree.root()] * across.power(left) * down.power(left + 1);
}

std::string CellSum::fingerprint(Point corner) const {
  static const Residue scale_of_runs =
      (across - Residue{1}).power(-1) * (across * down).power(min_position);
  const Residue sum = of_trees_ + (of_rows_above_ + row_total()) * scale_of_runs;
  Count value = (sum * across.power(-Wide{corner.x}) * down.power(-Wide{corner.y})).value;
  std::string digits(32, '0');
  for (auto digit = digits.rbegin(); value != 0; ++digit, value >>= 4)
    *digit = "0123456789abcdef"[value & 15];
  return digits;
}

}  // namespace lifesax::sinks
