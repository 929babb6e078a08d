// Counts and tags, as in `12b3o`.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_TOKENS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_TOKENS_INL
#undef LIFESAX_SCAN_TOKENS_INL
#else
#define LIFESAX_SCAN_TOKENS_INL
#endif

#include "scan/bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// Highway's one-lane target cannot shift lanes, so it takes a byte at a time.
inline std::size_t read_tokens(const char* text, std::size_t size, char mark, char other,
                               Tokens& tokens) {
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
inline std::size_t read_tokens(const char* text, std::size_t size, char mark, char other,
                               Tokens& tokens) {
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

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
