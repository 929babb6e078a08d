// Reads the count and the tag of each token of a text like `12b3o$`, a vector of tokens at a time.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_TOKEN_COUNTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_TOKEN_COUNTS_INL
#undef LIFESAX_SCAN_TOKEN_COUNTS_INL
#else
#define LIFESAX_SCAN_TOKEN_COUNTS_INL
#endif

#include "scan/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR

// Fills in the columns `tags` and `digits`, and gives the number of tokens. One shuffle picks the
// bytes of all the tokens that end in a vector's worth of places. `tags` gets each token's last
// four bytes. `digits` gets the four before its tag or, for long counts, the four before those in
// `tags`.
template <bool with_long_counts>
HWY_INLINE std::size_t list_tokens(Tokens& tokens) {
  // These pick four bytes from each chosen place on, and put the last of them lowest.
  const auto& shuffles = table_of_choices<0x00010203, 0x01010101>;
  std::size_t size = 0;
  const std::size_t blocks = (tokens.bytes + 63) / 64;
  for (std::size_t block = 0; block < blocks; ++block) {
    const char* text = &tokens.copy[Tokens::lead + block * 64];
    std::uint64_t tags = tokens.tag_bits[block + 1];
#pragma GCC unroll 16
    for (std::size_t at = 0; at < 64; at += lane_count, text += lane_count, tags >>= lane_count) {
      const std::size_t choice = tags % shuffles.size();
      const Numbers shuffle = load_lanes(shuffles[choice].data());
      const auto pick = [&](int before_tag, std::uint32_t* to) HWY_ATTR {
        const auto* const from = reinterpret_cast<const std::uint8_t*>(text - before_tag);
        store_lanes(shuffled(hn::BitCast(Quads{}, hn::LoadDup128(Bytes{}, from)), shuffle), to);
      };
      pick(3, &tokens.tags[size]);
      pick(with_long_counts ? 7 : 4, &tokens.digits[size]);
      size += lanes_chosen(choice);
    }
  }
  // Zeros are no token, and fill up the last vector.
  store_lanes(hn::Zero(Quads{}), &tokens.tags[size]);
  store_lanes(hn::Zero(Quads{}), &tokens.digits[size]);
  return size;
}

// Gives the number that each lane's lowest bytes spell, up to the first that is no digit.
// `goes_on` gets ones in the lanes that have no such byte.
HWY_INLINE Numbers read_digits(Numbers text, Numbers& goes_on) {
  const Bytes bytes;
  const auto values = hn::Sub(hn::BitCast(bytes, text), hn::Set(bytes, '0'));
  // The sum has its top bit set in each byte that is above 9.
  const Numbers sum = hn::BitCast(Quads{}, hn::SaturatedAdd(values, hn::Set(bytes, 128 - 10)));
  const Numbers others = hn::And(hn::ShiftRight<7>(sum), all_lanes(0x01010101U));
  const Numbers below_others = hn::AndNot(others, hn::Sub(others, all_lanes(1U)));
  goes_on = where_negative(below_others);
  return number_from_digits(hn::And(below_others, hn::BitCast(Quads{}, values)));
}

// Drops each lane's lowest byte, and makes up for it with the lowest byte of `high`.
HWY_INLINE Numbers without_lowest_byte(Numbers low, Numbers high) {
  return hn::Or(hn::ShiftRight<8>(low), hn::ShiftLeft<24>(high));
}

// Gives the place of each lane's byte in the range, from 1, or 0 for a byte outside it.
HWY_INLINE Numbers place_in(ByteRange range, Numbers bytes) {
  const Numbers before_first = all_lanes(static_cast<char>(range.first - 1));
  const auto place =
      hn::SaturatedSub(hn::BitCast(Bytes{}, bytes), hn::BitCast(Bytes{}, before_first));
  return hn::AndNot(where_negative(hn::Sub(all_lanes(range.last), bytes)),
                    hn::BitCast(Quads{}, place));
}

// Fills in the columns `right` and `down`, and replaces each of `tags` with the token's value,
// which is 0 unless it is live. Gives the number of tokens.
template <bool with_letters, bool with_long_counts>
HWY_INLINE std::size_t read_counts(const TokenAlphabet alphabet, Tokens& tokens) {
  const std::size_t size = list_tokens<with_long_counts>(tokens);
  const Numbers lowest_byte = all_lanes(0xFFU);
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Numbers last_bytes = load_lanes(&tokens.tags[at]);
    const Numbers tags = hn::And(last_bytes, lowest_byte);
    Numbers digits = load_lanes(&tokens.digits[at]);
    Numbers high_digits = hn::Zero(Quads{});
    if constexpr (with_long_counts) {
      high_digits = hn::ShiftRight<8>(digits);
      digits = without_lowest_byte(last_bytes, digits);
    }
    const Numbers least = hn::Min(tags, all_lanes(1U));
    Numbers values = hn::IfThenElseZero(hn::Eq(tags, all_lanes(alphabet.live)), least);

    if constexpr (with_letters) {
      const Numbers tier = place_in(alphabet.prefixes, hn::And(digits, lowest_byte));
      const Numbers has_prefix = where_negative(hn::Sub(hn::Zero(Quads{}), tier));
      digits = hn::IfVecThenElse(has_prefix, without_lowest_byte(digits, high_digits), digits);
      high_digits = hn::IfVecThenElse(has_prefix, hn::ShiftRight<8>(high_digits), high_digits);
      const auto letters =
          static_cast<std::uint32_t>(alphabet.letters.last - alphabet.letters.first + 1);
      values = hn::Add(hn::Or(values, place_in(alphabet.letters, tags)),
                       hn::Mul(tier, all_lanes(letters)));
    }

    Numbers goes_on;
    Numbers counts = read_digits(digits, goes_on);
    if constexpr (with_long_counts) {
      const Numbers high = read_digits(hn::And(high_digits, goes_on), goes_on);
      counts = hn::Add(counts, hn::Mul(high, all_lanes(10000U)));
    }
    counts = hn::Max(counts, least);
    const Numbers down = hn::IfThenElseZero(hn::Eq(tags, all_lanes(alphabet.next_row)), counts);
    store_lanes(down, &tokens.down[Tokens::lead + at]);
    store_lanes(hn::Xor(counts, down), &tokens.right[Tokens::lead + at]);
    store_lanes(values, &tokens.tags[at]);
  }
  return size;
}

#endif

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
