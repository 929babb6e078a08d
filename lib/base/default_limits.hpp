// The values of the limits that options leave unset. lifesax/options.hpp documents them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace lifesax::base {

inline constexpr std::uint64_t default_listed_cells = 1'000'000'000;
inline constexpr std::uint64_t default_kept_cells = 25'000'000;
inline constexpr std::uint64_t default_nodes = 50'000'000;
inline constexpr std::uint64_t default_summary_memory = std::uint64_t{1} << 30;
inline constexpr std::size_t default_summary_text = std::size_t{256} << 10;

}  // namespace lifesax::base
