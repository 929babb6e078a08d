// Seeded choices, which are the same with any compiler and standard library.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>

namespace lifesax::fuzz {

class Choices {
 public:
  explicit Choices(std::uint64_t seed) : state_{seed} {}

  // An input seeds its own, so that any pattern file is an input as it stands, and the fuzzer
  // chooses anew with each mutation. The hash is FNV-1a.
  explicit Choices(std::string_view input) : state_{0xCBF29CE484222325} {
    for (const char byte : input)
      state_ = (state_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }

  // SplitMix64.
  std::size_t below(std::size_t limit) {
    std::uint64_t value = state_ += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return (value ^ value >> 31) % limit;
  }

  bool one_in(std::size_t odds) { return below(odds) == 0; }

  template <class List>
  auto pick(const List& list) {
    return list[below(std::size(list))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace lifesax::fuzz
