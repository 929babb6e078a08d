// How a compressed input ended.
#pragma once

#include <cstdint>

namespace lifesax {

// The JavaScript package passes these as numbers.
enum class Ending : std::uint8_t {
  complete,
  bad_gzip,        // It was cut short or corrupt.
  trailing_bytes,  // It was whole, but other bytes followed.
};

}  // namespace lifesax
