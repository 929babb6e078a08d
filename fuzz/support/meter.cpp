#include "support/meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace lifesax::fuzz {

Meter& meter() {
  thread_local Meter totals;
  return totals;
}

const scan::Kernels& metered_kernels() {
  static const scan::Kernels kernels = [] {
    scan::Kernels metered = scan::best();
    metered.find_line_ends = [](const char* text, std::size_t size, scan::LineEnds& ends) {
      meter().scanned += size + 1;
      return scan::best().find_line_ends(text, size, ends);
    };
    metered.mask_pair = [](const char* text, std::size_t size, char mark, char other,
                           std::uint64_t* words) {
      meter().scanned += size + 1;
      return scan::best().mask_pair(text, size, mark, other, words);
    };
    metered.mask_alphabet = [](const char* text, std::size_t size, const scan::Alphabet& alphabet,
                               std::uint64_t* words) {
      meter().scanned += size + 1;
      return scan::best().mask_alphabet(text, size, alphabet, words);
    };
    metered.read_pair = [](const char* text, std::size_t size, scan::Pair& pair) {
      meter().scanned += std::min(size, scan::max_pair_size);
      return scan::best().read_pair(text, size, pair);
    };
    metered.read_pairs = [](const scan::LineList& lines, scan::Pairs& pairs) {
      scan::best().read_pairs(lines, pairs);
      meter().scanned += pairs.count + 1;
    };
    metered.read_tokens = [](const char* text, std::size_t size, char mark, char other,
                             scan::Tokens& tokens) {
      const std::size_t taken = scan::best().read_tokens(text, size, mark, other, tokens);
      meter().scanned += taken + 1;
      return taken;
    };
    return metered;
  }();
  return kernels;
}

}  // namespace lifesax::fuzz

// The sanitizers still watch malloc underneath.
void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
  lifesax::fuzz::Meter& totals = lifesax::fuzz::meter();
  totals.allocated += size;
  return ++totals.allocations == totals.failing_allocation ? nullptr : std::malloc(size);
}

void* operator new(std::size_t size) {
  void* const memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
