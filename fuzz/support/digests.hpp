// Short hashes of all that the library makes of an input, for noticing any change.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace lifesax::fuzz {

struct Aspect {
  std::string_view name;
  std::string (*spell)(std::string_view input);

  [[nodiscard]] std::uint16_t digest_of(std::string_view input) const;
};

extern const std::array<Aspect, 6> aspects;

}  // namespace lifesax::fuzz
