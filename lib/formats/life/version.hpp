// The number in a `#Life` line.
#pragma once

#include <cstdint>
#include <string_view>

namespace lifesax::grammar {

enum class Edition : std::uint8_t { up_to_105, life106, newer };

// Compares as decimals, and ignores what follows the number: "1.05b" is 1.05.
Edition read_version(std::string_view text);

}  // namespace lifesax::grammar
