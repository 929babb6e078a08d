// Arithmetic modulo the prime 2^127 - 1, for fingerprints.
#pragma once

#include "base/coordinates.hpp"

namespace lifesax::sinks {

struct Residue {
  static constexpr Count prime = (Count{1} << 127) - 1;

  // 2^127 is 1, so the top bit is added to the rest.
  static Residue of(Count number) {
    const Count folded = (number & prime) + (number >> 127);
    return {folded >= prime ? folded - prime : folded};
  }

  friend Residue operator+(Residue a, Residue b) { return of(a.value + b.value); }
  friend Residue operator-(Residue a, Residue b) { return of(a.value + (prime - b.value)); }

  friend Residue operator*(Residue a, Residue b);

  // The exponent may be negative, since any residue but 0 to the power of prime - 1 is 1.
  [[nodiscard]] Residue power(Wide exponent) const {
    Residue result{1};
    Residue square = *this;
    for (Count left = exponent < 0 ? prime - 1 - static_cast<Count>(-exponent)
                                   : static_cast<Count>(exponent);
         left != 0; left >>= 1) {
      if ((left & 1) != 0) result = result * square;
      square = square * square;
    }
    return result;
  }

  Count value = 0;  // below the prime
};

// A sum of residues and their products, which is reduced only once, at its end.
class ResidueSum {
 public:
  void add(Residue term) { add(term.value); }

  // 2^128 is 2, so the upper half of a product is doubled and added to the lower.
  [[gnu::always_inline]] void add_product(Residue a, Residue b) {
    const Count middle = Count{low(a.value)} * high(b.value) + Count{high(a.value)} * low(b.value);
    add(Count{low(a.value)} * low(b.value));
    add(Count{high(a.value) << 1} * high(b.value));
    ones_ += Count{high(middle)} << 1;
    words_ += low(middle);
  }

  [[nodiscard, gnu::always_inline]] Residue total() const {
    const Count words = words_ + high(ones_);
    return Residue::of(((words << 64 | low(ones_)) & Residue::prime) + (words >> 63));
  }

 private:
  static std::uint64_t low(Count number) { return static_cast<std::uint64_t>(number); }
  static std::uint64_t high(Count number) { return static_cast<std::uint64_t>(number >> 64); }

  void add(Count number) {
    ones_ += low(number);
    words_ += high(number);
  }

  // The sum is ones_ + words_ * 2^64.
  Count ones_ = 0;
  Count words_ = 0;
};

[[gnu::always_inline]] inline Residue operator*(Residue a, Residue b) {
  ResidueSum product;
  product.add_product(a, b);
  return product.total();
}

}  // namespace lifesax::sinks
