// Decimal digits, a machine word at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace lifesax::scan {

static_assert(std::endian::native == std::endian::little, "bit masks assume little-endian words");

// The leading digits of eight bytes.
class Digits {
 public:
  explicit Digits(const char* text) {
    std::memcpy(&values_, text, sizeof values_);
    values_ ^= 0x3030303030303030;
  }

  // How many there are, up to 8. A carry only disturbs bytes after the first that is no digit.
  [[nodiscard]] unsigned count() const {
    const std::uint64_t others = ((values_ + 0x7676767676767676) | values_) & 0x8080808080808080;
    return static_cast<unsigned>(std::countr_zero(others)) / 8;
  }

  // The number that the first `count` of them spell, for a count of 1 to 8.
  [[nodiscard]] std::uint64_t value(unsigned count) const {
    std::uint64_t sums = values_ << (64 - 8 * count);
    sums = (sums * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
    sums = (sums * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
    return sums * (std::uint64_t{10000} << 32 | 1) >> 32;
  }

 private:
  std::uint64_t values_ = 0;
};

}  // namespace lifesax::scan
