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

  friend Residue operator*(Residue a, Residue b) {
    const auto low = [](Count number) { return Count{static_cast<std::uint64_t>(number)}; };
    const Count lowest = low(a.value) * low(b.value);
    const Count middle =
        low(a.value) * (b.value >> 64) + (a.value >> 64) * low(b.value) + (lowest >> 64);
    const Count highest = (a.value >> 64) * (b.value >> 64) + (middle >> 64);
    return of(middle << 64 | low(lowest)) + of(highest << 1);
  }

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

}  // namespace lifesax::sinks
