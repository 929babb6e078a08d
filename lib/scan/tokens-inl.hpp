// Follows the tokens of a text like `12b3o$`, eight at a time, and lists the places that they mark.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_TOKENS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_TOKENS_INL
#undef LIFESAX_SCAN_TOKENS_INL
#else
#define LIFESAX_SCAN_TOKENS_INL
#endif

#include "scan/token_masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

// Lists each token as the eight bytes that end with its tag. Gives how many there are.
HWY_INLINE std::size_t list_words(Tokens& tokens) {
  std::uint64_t* out = tokens.words.data();
  std::size_t line_ends = 0;
  for (std::size_t block = 1; (block - 1) * 64 < tokens.bytes; ++block) {
    const char* const seven_before = &tokens.copy[(block - 1) * 64 + 1];
    std::uint64_t tags = tokens.tag_bits[block];
    std::uint64_t* const end = out + hwy::PopCount(tags);
    // As in list_bits, writing too many costs less than a branch for each.
    do {
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i, tags &= tags - 1)
        std::memcpy(out++, seven_before + lowest_bit(tags), 8);
    } while (tags != 0);
    out = end;
    line_ends += hwy::PopCount(tokens.line_end_bits[block]);
  }
  tokens.line_ends = line_ends;
  // Zeros are no token, and fill up the last vector.
  std::memset(out, 0, 8 * sizeof *out);
  return static_cast<std::size_t>(out - tokens.words.data());
}

#if HWY_TARGET == HWY_SCALAR

// Highway's one-lane target cannot regroup bytes into wider lanes, so it takes a byte at a time.
template <bool with_letters>
HWY_INLINE void follow_words(std::size_t size, const TokenAlphabet alphabet, Tokens& tokens) {
  const auto is_in = [](char byte, ByteRange range) {
    return byte >= range.first && byte <= range.last;
  };
  for (std::uint64_t word : std::span{tokens.words.data(), size}) {
    const auto last_byte = [&] { return static_cast<char>(word >> 56); };
    const char tag = last_byte();
    int value = is_in(tag, alphabet.letters) ? tag - alphabet.letters.first + 1
                                             : (tag == alphabet.mark ? 1 : 0);
    word <<= 8;
    if (is_in(last_byte(), alphabet.prefixes)) {
      value += (last_byte() - alphabet.prefixes.first + 1) *
               (alphabet.letters.last - alphabet.letters.first + 1);
      word <<= 8;
    }
    std::uint32_t count = 0;
    for (std::uint32_t place = 1; is_in(last_byte(), {'0', '9'}); place *= 10, word <<= 8) {
      count += place * static_cast<std::uint32_t>(last_byte() - '0');
    }
    count = std::max(count, 1U);
    tokens.columns[tokens.marked] = tokens.column;
    tokens.row_numbers[tokens.marked] = tokens.rows;
    tokens.counts[tokens.marked] = count | static_cast<std::uint32_t>(value) << 24;
    tokens.marked += value != 0 ? 1 : 0;
    tokens.rows += tag == alphabet.next_row ? count : 0;
    tokens.column = tag == alphabet.next_row ? 0 : tokens.column + count;
    tokens.widest = std::max(tokens.widest, tokens.column);
  }
}

#else

using Quads = hn::Repartition<std::uint32_t, Bytes>;
using Numbers = hn::Vec<Quads>;

HWY_INLINE Numbers all_lanes(std::uint32_t value) { return hn::Set(Quads{}, value); }
HWY_INLINE Numbers all_lanes(char byte) {
  return all_lanes(std::uint32_t{static_cast<std::uint8_t>(byte)});
}

HWY_INLINE auto lanes_in(Numbers bytes, ByteRange range) {
  return hn::Eq(hn::Min(hn::Max(bytes, all_lanes(range.first)), all_lanes(range.last)), bytes);
}

// Gives each lane the sum, or else the greatest, of `so_far` and all the lanes up to itself.
// The last of those is then `so_far`, in every lane.
template <bool sums>
HWY_INLINE Numbers running(Numbers lanes, Numbers& so_far) {
  const Quads tag;
  const auto join = [](Numbers a, Numbers b)
                        HWY_ATTR { return sums ? hn::Add(a, b) : hn::Max(a, b); };
  lanes = join(lanes, hn::ShiftLeftLanes<1>(tag, lanes));
  lanes = join(lanes, hn::ShiftLeftLanes<2>(tag, lanes));
  Numbers total = hn::Broadcast<3>(lanes);
  // Lanes shift only within 16 bytes, so the second such block takes the first one's total here.
  if constexpr (hn::MaxLanes(Quads{}) > 4) {
    lanes = join(lanes, hn::ConcatLowerLower(tag, total, hn::Zero(tag)));
    total = join(total, hn::ConcatLowerUpper(tag, total, total));
  }
  lanes = join(lanes, so_far);
  so_far = join(so_far, total);
  return lanes;
}

// The number that the digits at the end of each lane's four bytes spell. `ended` has ones in the
// lanes whose digits have already ended, and gains those whose digits end here.
HWY_INLINE Numbers last_digits(Numbers text, Numbers& ended) {
  const Bytes bytes;
  const hn::Repartition<std::uint16_t, Bytes> pairs;
  const hn::RebindToSigned<Quads> with_sign;
  const auto values = hn::Sub(hn::BitCast(bytes, text), hn::Set(bytes, '0'));
  auto others = hn::BitCast(Quads{}, hn::VecFromMask(bytes, hn::Gt(values, hn::Set(bytes, 9))));
  others = hn::Or(others, hn::ShiftRight<8>(others));
  others = hn::Or(hn::Or(others, hn::ShiftRight<16>(others)), ended);
  // The first byte is left out of the number if any is, so its bits stand for the whole lane.
  ended =
      hn::BitCast(Quads{}, hn::ShiftRight<31>(hn::BitCast(with_sign, hn::ShiftLeft<24>(others))));
  const auto digits = hn::BitCast(pairs, hn::AndNot(others, hn::BitCast(Quads{}, values)));
  const auto by_twos =
      hn::BitCast(Quads{}, hn::ShiftRight<8>(hn::Mul(digits, hn::Set(pairs, 10 << 8 | 1))));
  return hn::ShiftRight<16>(hn::Mul(by_twos, all_lanes(100U << 16 | 1)));
}

// No mark has this value, so it can stand for the tag that starts a new row.
inline constexpr std::uint32_t new_row_value = 255;

// Gives each token its count, with its value in the top byte.
// It has a lane in each of two vectors: `late` for its last four bytes, and `early` for the rest.
template <bool with_letters, bool with_long_counts>
HWY_INLINE void read_counts(std::size_t size, const TokenAlphabet alphabet, Tokens& tokens) {
  const Quads tag;
  const auto* const words = reinterpret_cast<const std::uint32_t*>(tokens.words.data());
  for (std::size_t at = 0; at < size; at += hn::Lanes(tag)) {
    const Numbers first = hn::LoadU(tag, words + 2 * at);
    const Numbers second = hn::LoadU(tag, words + 2 * at + hn::Lanes(tag));
    Numbers late = hn::ConcatOdd(tag, second, first);
    Numbers early = hn::ConcatEven(tag, second, first);
    const auto without_last_byte = [&](Numbers& high, Numbers& low) HWY_ATTR {
      high = hn::Or(hn::ShiftLeft<8>(late), hn::ShiftRight<24>(early));
      low = hn::ShiftLeft<8>(early);
    };
    const Numbers tags = hn::ShiftRight<24>(late);
    without_last_byte(late, early);

    Numbers values = hn::Or(
        hn::IfThenElseZero(hn::Eq(tags, all_lanes(alphabet.mark)), all_lanes(1U)),
        hn::IfThenElseZero(hn::Eq(tags, all_lanes(alphabet.next_row)), all_lanes(new_row_value)));
    if constexpr (with_letters) {
      const auto number_in = [](Numbers bytes, ByteRange range) HWY_ATTR {
        return hn::IfThenElseZero(lanes_in(bytes, range),
                                  hn::Sub(bytes, all_lanes(static_cast<char>(range.first - 1))));
      };
      const Numbers tier = number_in(hn::ShiftRight<24>(late), alphabet.prefixes);
      const Numbers letters =
          all_lanes(static_cast<std::uint32_t>(alphabet.letters.last - alphabet.letters.first + 1));
      values = hn::Add(hn::Or(values, number_in(tags, alphabet.letters)), hn::Mul(tier, letters));
      Numbers high;
      Numbers low;
      without_last_byte(high, low);
      late = hn::IfThenElse(hn::Eq(tier, hn::Zero(tag)), late, high);
      early = hn::IfThenElse(hn::Eq(tier, hn::Zero(tag)), early, low);
    }

    Numbers ended = hn::Zero(tag);
    Numbers spelled = last_digits(late, ended);
    if constexpr (with_long_counts)
      spelled = hn::Add(spelled, hn::Mul(last_digits(early, ended), all_lanes(10000U)));
    const Numbers counts = hn::Max(spelled, hn::Min(tags, all_lanes(1U)));
    hn::StoreU(hn::Or(counts, hn::ShiftLeft<24>(values)), tag, &tokens.counts[at]);
  }
}

// This is three loops and not one, since a CPU can overlap many more rounds of a short loop.
template <bool with_letters>
HWY_INLINE void follow_words(std::size_t size, const TokenAlphabet alphabet, Tokens& tokens) {
  if (tokens.has_long_counts) {
    read_counts<with_letters, true>(size, alphabet, tokens);
  } else {
    read_counts<with_letters, false>(size, alphabet, tokens);
  }

  const Quads tag;
  const Numbers count_part = all_lanes(0xFFFFFFU);
  const auto starts_row = [](Numbers token) HWY_ATTR {
    return hn::Eq(hn::ShiftRight<24>(token), all_lanes(new_row_value));
  };
  Numbers moved_right = all_lanes(tokens.column);
  Numbers rows = hn::Zero(tag);
  for (std::size_t at = 0; at < size; at += hn::Lanes(tag)) {
    const Numbers token = hn::LoadU(tag, &tokens.counts[at]);
    const Numbers counts = hn::And(token, count_part);
    hn::StoreU(running<true>(hn::IfThenZeroElse(starts_row(token), counts), moved_right), tag,
               &tokens.columns[at]);
    hn::StoreU(running<true>(hn::IfThenElseZero(starts_row(token), counts), rows), tag,
               &tokens.row_numbers[at]);
  }

  // The cursor's column is all that it has moved right, less what that was at the last new row.
  Numbers at_row_start = hn::Zero(tag);
  Numbers widest = all_lanes(tokens.column);
  std::size_t marked = 0;
  for (std::size_t at = 0; at < size; at += hn::Lanes(tag)) {
    const Numbers token = hn::LoadU(tag, &tokens.counts[at]);
    const Numbers right = hn::LoadU(tag, &tokens.columns[at]);
    const Numbers row_numbers = hn::LoadU(tag, &tokens.row_numbers[at]);
    const Numbers columns =
        hn::Sub(right, running<false>(hn::IfThenElseZero(starts_row(token), right), at_row_start));
    widest = hn::Max(widest, columns);

    // CompressStore would be a single instruction on AVX-512, but a very slow one on AMD's Zen 4.
    const auto marks =
        hn::AndNot(starts_row(token), hn::Ne(hn::ShiftRight<24>(token), hn::Zero(tag)));
    hn::StoreU(hn::Compress(hn::Sub(columns, hn::And(token, count_part)), marks), tag,
               &tokens.columns[marked]);
    hn::StoreU(hn::Compress(row_numbers, marks), tag, &tokens.row_numbers[marked]);
    hn::StoreU(hn::Compress(token, marks), tag, &tokens.counts[marked]);
    marked += hn::CountTrue(tag, marks);
  }
  tokens.marked = marked;
  tokens.column = hn::GetLane(hn::Sub(moved_right, at_row_start));
  tokens.rows = hn::GetLane(rows);
  tokens.widest = hn::GetLane(hn::MaxOfLanes(tag, widest));
}

#endif

// Makes the places absolute, and parts each value from the count whose top byte has held it.
// It goes by whole groups, which the compiler turns into vectors with no remainder to handle.
HWY_INLINE void finish_columns(const TokenStart start, Tokens& tokens) {
  constexpr std::size_t group = 16;
  const std::size_t size = (tokens.marked + group - 1) / group * group;
  for (std::size_t i = 0; i < size; ++i) {
    tokens.x[i] =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(start.left) + tokens.columns[i]);
    tokens.y[i] =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(start.y) + tokens.row_numbers[i]);
    tokens.values[i] = static_cast<std::uint8_t>(tokens.counts[i] >> 24);
    tokens.counts[i] &= 0xFFFFFF;
  }
}

template <bool with_letters>
HWY_INLINE void read_tokens_with(const TokenStart& start, const TokenAlphabet& alphabet,
                                 Tokens& tokens) {
  const std::size_t blocks = mask_tokens<with_letters>(
      start.text, std::min(start.size, Tokens::max_bytes), alphabet, tokens);
  cut_after_last(start.whole_lines ? tokens.line_end_bits : tokens.tag_bits, blocks, tokens);
  tokens.column = tokens.widest = start.column;
  tokens.rows = 0;
  tokens.marked = 0;
  follow_words<with_letters>(list_words(tokens), alphabet, tokens);
  finish_columns(start, tokens);
}

inline void read_tokens(const TokenStart& start, const TokenAlphabet& alphabet, Tokens& tokens) {
  if (alphabet.letters.first <= alphabet.letters.last) {
    read_tokens_with<true>(start, alphabet, tokens);
  } else {
    read_tokens_with<false>(start, alphabet, tokens);
  }
}

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
