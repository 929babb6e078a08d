#include "scan/scan.hpp"

#include <algorithm>
#include <cstdlib>

namespace lifesax::scan {
namespace {

std::string_view name_in_environment() {
#ifdef __wasm__
  // A WebAssembly module has no environment, and only one set of kernels.
  return {};
#else
  const char* const name = std::getenv("LIFESAX_SIMD");
  return name == nullptr ? "" : name;
#endif
}

std::optional<InstructionSet> set_named(std::string_view name) {
  if (name.empty()) return sets::all.front();
  const auto same = [](char typed, char known) {
    return typed == known || (known >= 'a' && typed == known - 'a' + 'A');
  };
  for (const InstructionSet& set : sets::all) {
    if (std::equal(name.begin(), name.end(), set.name.begin(), set.name.end(), same)) return set;
  }
  return std::nullopt;
}

}  // namespace

std::optional<InstructionSet> widest_allowed_set() {
  static const std::optional<InstructionSet> set = set_named(name_in_environment());
  return set;
}

const Kernels& best() {
  static const Kernels* const chosen = [] {
    const int limit = widest_allowed_set().value_or(sets::all.front()).rank;
    const std::span<const Kernels* const> usable = backends();
    return *std::find_if(usable.begin(), usable.end() - 1,
                         [&](const Kernels* kernels) { return kernels->set.rank <= limit; });
  }();
  return *chosen;
}

}  // namespace lifesax::scan
