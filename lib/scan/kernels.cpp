// Highway compiles this file once for each instruction set.
#include "scan/scan.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scan/kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Bytes = hn::CappedTag<std::uint8_t, 64>;

template <class Tag>
HWY_INLINE auto load(Tag tag, const char* text) {
  return hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text));
}

template <class Tag, class Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

HWY_INLINE std::uint64_t low_bits(std::size_t count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// Bit i says whether byte i of the next 64 is one of the wanted.
template <class... Chars>
HWY_INLINE std::uint64_t find64(const char* text, char wanted, Chars... more) {
  const Bytes tag;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(tag)) {
    const auto bytes = load(tag, text + i);
    auto found = hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(wanted)));
    ((found = hn::Or(found, hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(more))))), ...);
    bits |= bits_of(tag, found) << i;
  }
  return bits;
}

// Appends the indexes of the set bits. Writing eight at a time, wanted or not, costs less than
// the mispredicted exit of a loop over each.
template <class Index>
HWY_INLINE Index* list_bits(std::uint64_t bits, std::size_t base, Index* out) {
  Index* const end = out + hwy::PopCount(bits);
  do {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      *out++ = static_cast<Index>(base + static_cast<std::size_t>(std::countr_zero(bits)));
      bits &= bits - 1;
    }
  } while (bits != 0);
  return end;
}

std::size_t find_line_ends(const char* text, std::size_t size, LineEnds& ends) {
  std::uint16_t* out = ends.data();
  std::uint64_t carried = 0;
  for (std::size_t i = 0; i < size; i += 64) {
    const std::uint64_t returns = find64(text + i, '\r');
    const std::uint64_t feeds = find64(text + i, '\n');
    std::uint64_t found = returns | (feeds & ~(returns << 1 | carried));
    carried = returns >> 63;
    if (HWY_UNLIKELY(size - i < 64)) found &= low_bits(size - i);
    if ((found & (found - 1)) != 0) {
      out = list_bits(found, i, out);
    } else {
      *out = static_cast<std::uint16_t>(i + static_cast<std::size_t>(std::countr_zero(found)));
      out += found != 0 ? 1 : 0;
    }
  }
  return static_cast<std::size_t>(out - ends.data());
}

// Stores one word of marks, and lowers `stray` to the first byte that is not known.
HWY_INLINE void put_word(std::uint64_t marks, std::uint64_t known, std::size_t at, std::size_t size,
                         std::uint64_t* words, std::size_t& stray) {
  const std::uint64_t inside = low_bits(size - at);
  words[at / 64] = marks & inside;
  if (const std::uint64_t unknown = ~(marks | known) & inside; HWY_UNLIKELY(unknown != 0)) {
    stray = std::min(stray, at + static_cast<std::size_t>(std::countr_zero(unknown)));
  }
}

std::size_t mask_pair(const char* text, std::size_t size, char mark, char other,
                      std::uint64_t* words) {
  std::size_t stray = size;
  std::size_t i = 0;
  for (; size - i > 64; i += 64) {
    put_word(find64(text + i, mark), find64(text + i, other), i, i + 64, words, stray);
  }
  put_word(find64(text + i, mark), find64(text + i, other), i, size, words, stray);
  return stray;
}

std::size_t mask_alphabet(const char* text, std::size_t size, const Alphabet& alphabet,
                          std::uint64_t* words) {
  const auto [a, b, c, d, e] = alphabet.marks;
  const auto [y, z] = alphabet.others;
  std::size_t stray = size;
  for (std::size_t i = 0; i < size; i += 64) {
    put_word(find64(text + i, a, b, c, d, e), find64(text + i, y, z), i, size, words, stray);
  }
  return stray;
}

#if HWY_TARGET == HWY_SCALAR

// Highway's one-lane target cannot shift lanes, so it takes a byte at a time.
std::size_t read_tokens(const char* text, std::size_t size, char mark, char other, Tokens& tokens) {
  tokens.marked = 0;
  tokens.total = 0;
  std::size_t taken = 0;
  unsigned count = 0;
  for (std::size_t i = 0; i < std::min(size, Tokens::max_bytes); ++i) {
    const std::size_t digits = i - taken;
    if (text[i] >= (digits == 0 ? '1' : '0') && text[i] <= '9' && digits < 3) {
      count = count * 10 + static_cast<unsigned>(text[i] - '0');
      continue;
    }
    if (text[i] != mark && text[i] != other) break;
    tokens.counts[i] = static_cast<std::uint16_t>(std::max(count, 1U));
    tokens.digits[i] = static_cast<std::uint8_t>(digits);
    tokens.total += tokens.counts[i];
    tokens.sums[i] = static_cast<std::uint16_t>(tokens.total);
    if (text[i] == mark) tokens.tags[tokens.marked++] = static_cast<std::uint8_t>(i);
    taken = i + 1;
    count = 0;
  }
  return taken;
}

#else

using Bytes16 = hn::Full128<std::uint8_t>;
using Words8 = hn::Full128<std::uint16_t>;

// Stores eight counts and their running sums. Gives the last sum in every lane.
template <class Words>
HWY_INLINE Words put_counts(Words low, Words hundreds, Words before, std::size_t at,
                            Tokens& tokens) {
  const Words8 tag;
  const Words counts = hn::Add(low, hn::Mul(hundreds, hn::Set(tag, 100)));
  Words sums = hn::Add(counts, hn::ShiftLeftLanes<1>(tag, counts));
  sums = hn::Add(sums, hn::ShiftLeftLanes<2>(tag, sums));
  sums = hn::Add(sums, hn::ShiftLeftLanes<4>(tag, sums));
  hn::StoreU(counts, tag, tokens.counts.data() + at);
  hn::StoreU(hn::Add(sums, before), tag, tokens.sums.data() + at);
  return hn::Add(before, hn::Broadcast<7>(sums));
}

// Every lane works out the count that would end just before it; lanes with a tag keep theirs.
std::size_t read_tokens(const char* text, std::size_t size, char mark, char other, Tokens& tokens) {
  const Bytes16 tag;
  const Words8 words;
  const auto zero = hn::Zero(tag);
  auto last_values = zero;
  auto last_digits = zero;
  auto sum = hn::Zero(words);
  std::uint8_t* out = tokens.tags.data();
  std::size_t taken = 0;
  size = std::min(size, Tokens::max_bytes);

  for (std::size_t i = 0; i < size; i += 16) {
    const auto bytes = load(tag, text + i);
    const auto marks = hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(mark)));
    const auto tags = hn::Or(marks, hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(other))));
    const auto shifted = hn::Sub(bytes, hn::Set(tag, '0'));
    const auto digits = hn::VecFromMask(tag, hn::Lt(shifted, hn::Set(tag, 10)));
    const auto values = hn::And(shifted, digits);

    // All ones where at least one, two or three digits come just before.
    const auto one = hn::CombineShiftRightBytes<15>(tag, digits, last_digits);
    const auto two = hn::And(one, hn::CombineShiftRightBytes<14>(tag, digits, last_digits));
    const auto three = hn::And(two, hn::CombineShiftRightBytes<13>(tag, digits, last_digits));
    const auto units = hn::CombineShiftRightBytes<15>(tag, values, last_values);
    const auto tens = hn::And(two, hn::CombineShiftRightBytes<14>(tag, values, last_values));
    const auto hundreds = hn::IfThenElseZero(
        tags, hn::And(three, hn::CombineShiftRightBytes<13>(tag, values, last_values)));
    const auto twenties = hn::Add(tens, tens);
    const auto low =
        hn::IfThenElseZero(tags, hn::Add(hn::Add(units, hn::AndNot(one, hn::Set(tag, 1))),
                                         hn::Add(twenties, hn::ShiftLeft<2>(twenties))));
    last_values = values;
    last_digits = digits;

    hn::StoreU(hn::Sub(zero, hn::Add(one, hn::Add(two, three))), tag, tokens.digits.data() + i);
    sum = put_counts(hn::ZipLower(words, low, zero), hn::ZipLower(words, hundreds, zero), sum, i,
                     tokens);
    sum = put_counts(hn::ZipUpper(words, low, zero), hn::ZipUpper(words, hundreds, zero), sum,
                     i + 8, tokens);

    // A fourth digit or a leading zero ends the stretch, as any other byte does.
    const auto leading_zero = hn::AndNot(one, hn::VecFromMask(tag, hn::Eq(shifted, zero)));
    const auto fine = hn::MaskFromVec(hn::AndNot(hn::Or(three, leading_zero), digits));
    const std::uint64_t good = bits_of(tag, hn::Or(tags, fine)) & low_bits(size - i);
    const std::uint64_t before_stop = good & ~(good + 1);
    if (const std::uint64_t ends = bits_of(tag, tags) & before_stop; ends != 0) {
      taken = i + static_cast<std::size_t>(std::bit_width(ends));
    }
    out = list_bits(bits_of(tag, marks) & before_stop, i, out);
    if (before_stop != 0xFFFF) break;
  }
  tokens.marked = static_cast<std::size_t>(out - tokens.tags.data());
  tokens.total = taken == 0 ? 0 : tokens.sums[taken - 1];
  return taken;
}

#endif

std::uint64_t count_bits(const std::uint64_t* words, std::size_t size) {
  std::uint64_t count = 0;
  for (std::size_t i = 0; i < size; ++i) count += hwy::PopCount(words[i]);
  return count;
}

const Kernels& kernels() {
  static const Kernels table{hwy::TargetName(HWY_TARGET),
                             find_line_ends,
                             mask_pair,
                             mask_alphabet,
                             read_tokens,
                             count_bits};
  return table;
}

}  // namespace
}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lifesax::scan {

// The compiler's own CPU check stands in for Highway's, which lives in libhwy: that library
// calibrates a timer when it loads, which takes longer than reading 8 MiB of plaintext.
std::span<const Kernels* const> backends() {
  static const std::vector<const Kernels*> usable = [] {
    std::vector<const Kernels*> found;
    const auto add = [&](const Kernels& (*kernels)(), bool supported) {
      if (kernels != nullptr && supported) found.push_back(&kernels());
    };
#if HWY_ARCH_X86
    __builtin_cpu_init();
    const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt") &&
                      __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
    const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool avx3 = avx2 && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    add(HWY_CHOOSE_AVX3(kernels), avx3);
    add(HWY_CHOOSE_AVX2(kernels), avx2);
    add(HWY_CHOOSE_SSE4(kernels), sse4);
    add(HWY_CHOOSE_SSSE3(kernels), __builtin_cpu_supports("ssse3") != 0);
#endif
    add(&HWY_STATIC_DISPATCH(kernels), true);
    return found;
  }();
  return usable;
}

}  // namespace lifesax::scan
#endif
