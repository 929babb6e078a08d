// The instruction sets that the kernels are compiled for, and the user's limit on them.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace lifesax::scan {

struct InstructionSet {
  std::string_view name;  // as LIFESAX_SIMD and `lifesax --version` spell it
  int rank;               // higher for a wider set, whatever the family of the CPU
};

namespace sets {

inline constexpr InstructionSet avx512{"avx512", 4};
inline constexpr InstructionSet avx2{"avx2", 3};
inline constexpr InstructionSet sse4{"sse4", 2};
inline constexpr InstructionSet neon{"neon", 2};
inline constexpr InstructionSet ssse3{"ssse3", 1};
// Only the instructions that every CPU of the build's family has.
inline constexpr InstructionSet portable{"portable", 0};

inline constexpr std::array all{avx512, avx2, sse4, ssse3, neon, portable};

}  // namespace sets

// The set that LIFESAX_SIMD names, in either case, or the widest if that variable is unset or
// empty. There is none for an unknown name. The variable is read once, on the first call.
std::optional<InstructionSet> widest_allowed_set();

}  // namespace lifesax::scan
