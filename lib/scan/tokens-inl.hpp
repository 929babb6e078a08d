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

using Words = hn::Repartition<std::uint16_t, Bytes>;
inline constexpr bool two_blocks = hn::MaxLanes(Bytes{}) > 16;

// The vector that starts `count` bytes before `now`, given the one before that.
template <int count, class Vector>
HWY_INLINE Vector earlier(Vector now, Vector last) {
  if constexpr (two_blocks) last = hn::ConcatLowerUpper(Bytes{}, now, last);
  return hn::CombineShiftRightBytes<16 - count>(Bytes{}, now, last);
}

// Running sums within each block of 16 bytes.
template <class Vector>
HWY_INLINE Vector running_sums(Vector counts) {
  const Words tag;
  counts = hn::Add(counts, hn::ShiftLeftLanes<1>(tag, counts));
  counts = hn::Add(counts, hn::ShiftLeftLanes<2>(tag, counts));
  return hn::Add(counts, hn::ShiftLeftLanes<4>(tag, counts));
}

// Widening a block gives a lower and an upper half. This stores them in the order of the bytes.
template <class Vector>
HWY_INLINE void put_halves(Vector lower, Vector upper, std::uint16_t* out) {
  const Words tag;
  if constexpr (two_blocks) {
    hn::StoreU(hn::ConcatLowerLower(tag, upper, lower), tag, out);
    hn::StoreU(hn::ConcatUpperUpper(tag, upper, lower), tag, out + 16);
  } else {
    hn::StoreU(lower, tag, out);
    hn::StoreU(upper, tag, out + 8);
  }
}

// Stores a count and a running sum for each byte. Gives the last sum in every lane.
template <class Vector, class Sums>
HWY_INLINE Sums put_counts(Vector low, Vector hundreds, Sums before, std::size_t at,
                           Tokens& tokens) {
  const Words tag;
  const auto zero = hn::Zero(Bytes{});
  const Sums hundred = hn::Set(tag, 100);
  const Sums lower =
      hn::Add(hn::ZipLower(tag, low, zero), hn::Mul(hn::ZipLower(tag, hundreds, zero), hundred));
  const Sums upper =
      hn::Add(hn::ZipUpper(tag, low, zero), hn::Mul(hn::ZipUpper(tag, hundreds, zero), hundred));
  put_halves(lower, upper, tokens.counts.data() + at);

  const Sums lower_sums = running_sums(lower);
  const Sums upper_sums = hn::Add(running_sums(upper), hn::Broadcast<7>(lower_sums));
  Sums total = hn::Broadcast<7>(upper_sums);
  Sums start = before;
  if constexpr (two_blocks) {
    start = hn::Add(start, hn::ConcatLowerLower(tag, total, hn::Zero(tag)));
    total = hn::Add(total, hn::ConcatLowerUpper(tag, total, total));
  }
  put_halves(hn::Add(lower_sums, start), hn::Add(upper_sums, start), tokens.sums.data() + at);
  return hn::Add(before, total);
}

// Every lane works out the count that would end just before it; lanes with a tag keep theirs.
inline std::size_t read_tokens(const char* text, std::size_t size, char mark, char other,
                               Tokens& tokens) {
  const Bytes tag;
  const auto zero = hn::Zero(tag);
  auto last_values = zero;
  auto last_digits = zero;
  auto sum = hn::Zero(Words{});
  std::uint8_t* out = tokens.tags.data();
  std::size_t taken = 0;
  size = std::min(size, Tokens::max_bytes);

  for (std::size_t i = 0; i < size; i += hn::Lanes(tag)) {
    const auto bytes = load(tag, text + i);
    const auto marks = hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(mark)));
    const auto tags = hn::Or(marks, hn::Eq(bytes, hn::Set(tag, static_cast<std::uint8_t>(other))));
    const auto shifted = hn::Sub(bytes, hn::Set(tag, '0'));
    const auto digits = hn::VecFromMask(tag, hn::Eq(hn::Min(shifted, hn::Set(tag, 9)), shifted));
    const auto values = hn::And(shifted, digits);

    // All ones where at least one, two or three digits come just before.
    const auto one = earlier<1>(digits, last_digits);
    const auto two = hn::And(one, earlier<2>(digits, last_digits));
    const auto three = hn::And(two, earlier<3>(digits, last_digits));
    const auto units = hn::Add(earlier<1>(values, last_values), hn::AndNot(one, hn::Set(tag, 1)));
    const auto tens = hn::And(two, earlier<2>(values, last_values));
    const auto hundreds = hn::And(three, earlier<3>(values, last_values));
    const auto twice = hn::Add(tens, tens);
    const auto low = hn::Add(units, hn::Add(twice, hn::ShiftLeft<2>(twice)));
    last_values = values;
    last_digits = digits;

    hn::StoreU(hn::Sub(zero, hn::Add(one, hn::Add(two, three))), tag, tokens.digits.data() + i);
    sum = put_counts(hn::IfThenElseZero(tags, low), hn::IfThenElseZero(tags, hundreds), sum, i,
                     tokens);

    // A fourth digit or a leading zero ends the stretch, as any other byte does.
    const auto leading_zero = hn::AndNot(one, hn::VecFromMask(tag, hn::Eq(shifted, zero)));
    const auto fine = hn::MaskFromVec(hn::AndNot(hn::Or(three, leading_zero), digits));
    const std::uint64_t good = bits_of(tag, hn::Or(tags, fine)) & low_bits(size - i);
    const std::uint64_t before_stop = good & ~(good + 1);
    if (const std::uint64_t ends = bits_of(tag, tags) & before_stop; ends != 0) {
      taken = i + static_cast<std::size_t>(std::bit_width(ends));
    }
    // Dead and live runs take turns, and some have counts.
    constexpr int usual_marks = hn::MaxLanes(Bytes{}) * 3 / 8;
    out = list_bits<usual_marks>(bits_of(tag, marks) & before_stop, i, out);
    if (before_stop != low_bits(hn::Lanes(tag))) break;
  }
  tokens.marked = static_cast<std::size_t>(out - tokens.tags.data());
  tokens.total = taken == 0 ? 0 : tokens.sums[taken - 1];
  return taken;
}

#endif

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
