// Large seeded patterns for the benchmarks and the tests.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace lifesax::bench {

// blocks: Life 1.05 with short rows.   wide: Life 1.05 with rows of 80.   coordinates: Life 1.06.
// plaintext: rows of 4,000.            rle: short runs.
inline constexpr std::array<std::string_view, 5> kinds{"blocks", "wide", "coordinates", "plaintext",
                                                       "rle"};

// Also makes "diagonal" (sparse RLE with long counts), "states" (RLE with state letters), "row" (a
// single one), "damage" (every line bad) and "scattered" (cells all over the 64-bit plane). Hands
// out parts until there are `size` bytes or a few more.
void make_workload(std::string_view kind, std::uint64_t size,
                   const std::function<void(std::string_view)>& take);

std::string workload(std::string_view kind, std::size_t size, std::string_view line_end = "\n");

}  // namespace lifesax::bench
