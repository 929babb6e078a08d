// Short hashes of all that the library makes of an input, for noticing any change.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lifesax::fuzz {

inline constexpr std::array<std::string_view, 4> digested_parts{"events", "events under --each",
                                                                "summary and picture", "outputs"};

std::array<std::uint16_t, digested_parts.size()> digests_of(std::string_view input);

}  // namespace lifesax::fuzz
