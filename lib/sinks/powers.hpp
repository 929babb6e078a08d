// The bases of a fingerprint, and tables of their powers.
#pragma once

#include "sinks/residue.hpp"

#include <array>

namespace lifesax::sinks {

// Gives any power of a base below the 2^64th, with one product for each byte of the exponent after
// the first.
class Powers {
 public:
  explicit Powers(Residue base) : inverse_of_base_less_1{(base - Residue{1}).power(-1)} {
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

  Residue inverse_of_base_less_1;

 private:
  std::array<std::array<Residue, 256>, 8> table_;
};

struct Bases {
  // Users store fingerprints, so these never change.
  static constexpr Residue a{Count{0x17a27cc3ed6cf7ee} << 64 | 0xaae7b57d8c88bd6e};
  static constexpr Residue b{Count{0x1473386a370d2bdc} << 64 | 0xe94bdbf96935e2d7};
  static constexpr Residue c{Count{0x0aa3ad1e8eedc300} << 64 | 0xb82c3c6420cd3331};

  // Gives that base to the power of `to - from`, which may be negative.
  [[nodiscard]] Residue between(unsigned base, std::int64_t from, std::int64_t to) const {
    return from <= to ? of_axis[base](distance(from, to)) : of_axis[base ^ 1](distance(to, from));
  }

  // The lowest bit of an index says that the base is inverted.
  std::array<Powers, 4> of_axis{Powers{a}, Powers{a.power(-1)}, Powers{b}, Powers{b.power(-1)}};
  Powers of_state{c};
};

inline const Bases& bases() {
  static const Bases all;
  return all;
}

}  // namespace lifesax::sinks
