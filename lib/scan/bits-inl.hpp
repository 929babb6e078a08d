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

// Gives a bit for each lane of a mask.
template <class Tag, class Mask>
HWY_INLINE std::uint64_t bits_of([[maybe_unused]] Tag tag, Mask mask) {
#if HWY_TARGET == HWY_WASM
  // Highway 1.0 does this through memory, with multiplications.
  static_assert(sizeof(hn::TFromD<Tag>) == 1 || sizeof(hn::TFromD<Tag>) == 4);
  return static_cast<std::uint32_t>(sizeof(hn::TFromD<Tag>) == 1 ? wasm_i8x16_bitmask(mask.raw)
                                                                 : wasm_i32x4_bitmask(mask.raw));
#else
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
#endif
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

// Bit i says whether byte i of the next `count` passes the test, which takes a vector of bytes.
template <std::size_t count, class Test>
HWY_INLINE std::uint64_t find_if(const char* text, Test test) {
  const Bytes tag;
#if HWY_ARCH_ARM_A64 && HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
  // NEON has no instruction that gathers a mask's bits, and Highway spends three sums and a move on
  // each vector. Here the vectors share theirs.
  const auto weighed = [&](std::size_t at) HWY_ATTR {
    return vandq_u8(hn::VecFromMask(tag, test(load(tag, text + at))).raw,
                    vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  };
  static_assert(count == 32 || count == 64);
  const uint8x16_t later = count == 64 ? vpaddq_u8(weighed(32), weighed(48)) : vdupq_n_u8(0);
  const uint8x16_t sums = vpaddq_u8(vpaddq_u8(weighed(0), weighed(16)), later);
  return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(sums, sums)), 0);
#else
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < count; i += hn::Lanes(tag))
    bits |= bits_of(tag, test(load(tag, text + i))) << i;
  return bits;
#endif
}

// Bit i says whether byte i of the next `count` is one of the wanted.
template <std::size_t count, class... Chars>
HWY_INLINE std::uint64_t find(const char* text, char wanted, Chars... more) {
  return find_if<count>(text, [=](hn::Vec<Bytes> bytes) HWY_ATTR {
    const Bytes tag;
    auto found = hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(wanted)));
    ((found = hn::Or(found, hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(more))))), ...);
    return found;
  });
}

// Bit i says whether byte i of the next 64 is in the range, which must not be empty.
HWY_INLINE std::uint64_t find_range(const char* text, ByteRange range) {
  return find_if<64>(text, [range](hn::Vec<Bytes> bytes) HWY_ATTR {
    const Bytes tag;
    const auto above = hn::Sub(bytes, hn::Set(tag, static_cast<std::uint8_t>(range.first)));
    const auto most = hn::Set(tag, static_cast<std::uint8_t>(range.last - range.first));
    return hn::Eq(hn::Min(above, most), above);
  });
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
