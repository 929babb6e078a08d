// The compiler reports each of the library's comparisons to the fuzzing engine, and the linker's
// --wrap sends those reports here instead. The engine would spend a third of its time on them, and
// learn only binary numbers, which no format has. Those of bytes are counted, since they show X3's
// backtracking.
#include "support/usage.hpp"

// NOLINTBEGIN(readability-identifier-naming,*-reserved-identifier,cert-dcl*): the linker's names
extern "C" {
void __wrap___sanitizer_cov_trace_cmp1() { ++lifesax::fuzz::compared_bytes; }
void __wrap___sanitizer_cov_trace_const_cmp1() { ++lifesax::fuzz::compared_bytes; }
void __wrap___sanitizer_cov_trace_cmp4() {}
void __wrap___sanitizer_cov_trace_const_cmp4() {}
void __wrap___sanitizer_cov_trace_cmp8() {}
void __wrap___sanitizer_cov_trace_const_cmp8() {}
void __wrap___sanitizer_cov_trace_switch() {}
void __wrap___sanitizer_cov_trace_pc_indir() {}
}
// NOLINTEND(readability-identifier-naming,*-reserved-identifier,cert-dcl*)
