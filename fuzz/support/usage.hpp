// Counts memory and work, so that no check depends on a clock.
#pragma once

#include "scan/scan.hpp"

namespace lifesax::fuzz {

// This thread's totals.
struct Usage {
  std::uint64_t allocations = 0;  // calls of operator new
  std::uint64_t allocated = 0;    // bytes, whether or not they were freed again
  std::uint64_t scanned = 0;      // bytes that counting_kernels() went over, and 1 for each call
  std::uint64_t failing_allocation = 0;  // operator new throws when `allocations` reaches this
  std::int64_t held = 0;                 // bytes that have not been freed
  std::int64_t most_held = 0;            // the peak of that, which a caller may set back
};

Usage& usage();

// How often the library has compared two bytes. This is counted only under libFuzzer.
inline std::uint64_t compared_bytes = 0;

const scan::Kernels& counting_kernels();

}  // namespace lifesax::fuzz
