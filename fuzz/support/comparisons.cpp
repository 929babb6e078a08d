// Counts the comparisons that the library makes, and so X3's backtracking too. The compiler reports
// each to the fuzzing engine, and the linker's --wrap sends those reports through here.
#include "support/usage.hpp"

// NOLINTBEGIN(readability-identifier-naming,*-reserved-identifier,cert-dcl*): the linker's names
#define LIFESAX_COUNT(name, Number)                                               \
  extern "C" void __real___sanitizer_cov_trace_##name(Number, Number);            \
  extern "C" void __wrap___sanitizer_cov_trace_##name(Number one, Number other) { \
    ++lifesax::fuzz::usage().comparisons;                                         \
    __real___sanitizer_cov_trace_##name(one, other);                              \
  }

LIFESAX_COUNT(cmp1, std::uint8_t)
LIFESAX_COUNT(const_cmp1, std::uint8_t)
// NOLINTEND(readability-identifier-naming,*-reserved-identifier,cert-dcl*)
