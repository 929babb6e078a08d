#include "support/usage.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace lifesax::fuzz {

Usage& usage() {
  thread_local Usage totals;
  return totals;
}

const scan::Kernels& counting_kernels() {
  static const scan::Kernels kernels = [] {
    scan::Kernels counting = scan::best();
    counting.find_line_ends = [](const char* text, std::size_t size, scan::LineEnds& ends,
                                 bool& is_plain) {
      usage().scanned += size + 1;
      return scan::best().find_line_ends(text, size, ends, is_plain);
    };
    counting.mask_pair = [](const char* text, std::size_t size, char mark, char other,
                            std::uint64_t* words) {
      usage().scanned += size + 1;
      return scan::best().mask_pair(text, size, mark, other, words);
    };
    counting.mask_alphabet = [](const char* text, std::size_t size, const scan::Alphabet& alphabet,
                                std::uint64_t* words) {
      usage().scanned += size + 1;
      return scan::best().mask_alphabet(text, size, alphabet, words);
    };
    counting.read_pair = [](const char* text, std::size_t size, scan::Pair& pair) {
      usage().scanned += std::min(size, scan::max_pair_size);
      return scan::best().read_pair(text, size, pair);
    };
    counting.read_pairs = [](const scan::LineList& lines, scan::Pairs& pairs) {
      scan::best().read_pairs(lines, pairs);
      usage().scanned += pairs.count + 1;
    };
    counting.read_tokens = [](const scan::TokenStart& start, const scan::TokenAlphabet& alphabet,
                              scan::Tokens& tokens) {
      scan::best().read_tokens(start, alphabet, tokens);
      usage().scanned += tokens.bytes + 1;
    };
    return counting;
  }();
  return kernels;
}

}  // namespace lifesax::fuzz

namespace {

// Gives whether this allocation may succeed.
bool count_allocation(std::size_t size) {
  lifesax::fuzz::Usage& totals = lifesax::fuzz::usage();
  totals.allocated += size;
  return ++totals.allocations != totals.failing_allocation;
}

std::int64_t size_of(void* memory) {
  if (memory == nullptr) return 0;
#if defined(_WIN32)
  return static_cast<std::int64_t>(_msize(memory));
#elif defined(__APPLE__)
  return static_cast<std::int64_t>(malloc_size(memory));
#else
  return static_cast<std::int64_t>(malloc_usable_size(memory));
#endif
}

void* hold(void* memory) {
  lifesax::fuzz::Usage& totals = lifesax::fuzz::usage();
  totals.held += size_of(memory);
  totals.most_held = std::max(totals.most_held, totals.held);
  return memory;
}

void release(void* memory) {
  lifesax::fuzz::usage().held -= size_of(memory);
  std::free(memory);
}

}  // namespace

// The sanitizers still watch malloc underneath.
void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
  return count_allocation(size) ? hold(std::malloc(size)) : nullptr;
}

void* operator new(std::size_t size) {
  void* const memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }

// The standard's forms for arrays call those above, but the sanitizers' own do not.
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new[](std::size_t size, const std::nothrow_t& tag) noexcept {
  return operator new(size, tag);
}
void operator delete[](void* memory) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { release(memory); }

// Windows has no aligned_alloc.
#ifndef _WIN32
void* operator new(std::size_t size, std::align_val_t alignment,
                   const std::nothrow_t& /*unused*/) noexcept {
  const auto step = static_cast<std::size_t>(alignment);
  return count_allocation(size) ? hold(std::aligned_alloc(step, (size + step - 1) / step * step))
                                : nullptr;
}

void* operator new(std::size_t size, std::align_val_t alignment) {
  void* const memory = operator new(size, alignment, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  release(memory);
}

void* operator new[](std::size_t size, std::align_val_t alignment) {
  return operator new(size, alignment);
}
void* operator new[](std::size_t size, std::align_val_t alignment,
                     const std::nothrow_t& tag) noexcept {
  return operator new(size, alignment, tag);
}
void operator delete[](void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t /*size*/,
                       std::align_val_t /*alignment*/) noexcept {
  release(memory);
}
#endif
