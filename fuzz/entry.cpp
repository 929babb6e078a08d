// Compiled once for each target. An exception that reaches the engine is a finding.
#include "targets.hpp"

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): the engine's name for it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  lifesax::fuzz::LIFESAX_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
