// From vectors of bytes to bits, and from bits to indexes.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_BITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_BITS_INL
#undef LIFESAX_SCAN_BITS_INL
#else
#define LIFESAX_SCAN_BITS_INL
#endif

#include "scan/scan.hpp"

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Wider vectors lower the clock of some CPUs, and most of the time goes to scalar code.
using Bytes = hn::CappedTag<std::uint8_t, 32>;

template <class Tag>
HWY_INLINE auto load(Tag tag, const char* text) {
  return hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text));
}

// Copies 64 bytes. GCC's memcpy would take them 16 at a time, whatever the instruction set.
HWY_INLINE void copy_block(const char* text, char* to) {
  const Bytes tag;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(tag))
    hn::StoreU(load(tag, text + i), tag, reinterpret_cast<std::uint8_t*>(to + i));
}

template <class Tag, class Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

// Each byte of `from` says which of the same 16 bytes to take, or is 0x80 to give 0.
template <class Vector>
HWY_INLINE Vector shuffled(Vector bytes, Vector from) {
#if HWY_TARGET == HWY_WASM
  // Highway 1.0 does this in a loop over the bytes.
  return Vector{wasm_i8x16_swizzle(bytes.raw, from.raw)};
#else
  return hn::TableLookupBytesOr0(bytes, from);
#endif
}

HWY_INLINE std::uint64_t low_bits(std::size_t count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// Bit i says whether byte i of the next `count` is one of the wanted.
template <std::size_t count, class... Chars>
HWY_INLINE std::uint64_t find(const char* text, char wanted, Chars... more) {
  const Bytes tag;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < count; i += hn::Lanes(tag)) {
    const auto bytes = load(tag, text + i);
    auto found = hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(wanted)));
    ((found = hn::Or(found, hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(more))))), ...);
    bits |= bits_of(tag, found) << i;
  }
  return bits;
}

// Any index will do for no bits. std::countr_zero would cost a branch to tell that case apart.
HWY_INLINE std::size_t lowest_bit(std::uint64_t bits) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return _tzcnt_u64(bits);
#else
  return hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | std::uint64_t{1} << 63);
#endif
}

// Appends the indexes of the set bits. Writing a batch at a time, wanted or not, costs less than
// the mispredicted exit of a loop over each.
template <int batch, class Index>
HWY_INLINE Index* list_bits(std::uint64_t bits, std::size_t base, Index* out) {
  Index* const end = out + hwy::PopCount(bits);
  do {
#pragma GCC unroll 16
    for (int i = 0; i < batch; ++i) {
      *out++ = static_cast<Index>(base + lowest_bit(bits));
      bits &= bits - 1;
    }
  } while (bits != 0);
  return end;
}

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
