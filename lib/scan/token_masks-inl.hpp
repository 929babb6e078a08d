// Where the tokens of a text like `12b3o$` are, as bit masks.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_TOKEN_MASKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_TOKEN_MASKS_INL
#undef LIFESAX_SCAN_TOKEN_MASKS_INL
#else
#define LIFESAX_SCAN_TOKEN_MASKS_INL
#endif

#include "scan/bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

// Gives the bytes that come `steps` after those of a mask, given the same mask of the block before.
template <int steps = 1>
HWY_INLINE std::uint64_t after(std::uint64_t now, std::uint64_t before) {
  return now << steps | before >> (64 - steps);
}

// Fills in the masks and the copy, up to the first byte that is no part of a plain token.
// Gives how many blocks of 64 bytes that reaches into.
template <bool with_letters>
HWY_INLINE std::size_t mask_tokens(const char* text, std::size_t size, const TokenAlphabet alphabet,
                                   Tokens& tokens) {
  // Masks of the block before. A stretch of a count's bytes has its bit at its end.
  std::uint64_t old_counts = 0;
  std::uint64_t old_two_in_count = 0;
  std::uint64_t old_four_in_count = 0;
  std::uint64_t old_prefixes = 0;
  std::uint64_t old_returns = 0;
  std::uint64_t five_in_count = 0;
  std::size_t blocks = 0;
  for (std::uint64_t stops = 0; stops == 0 && blocks * 64 < size;) {
    const std::size_t at = blocks++ * 64;
    const char* const block = text + at;
    copy_block(block, &tokens.copy[Tokens::lead + at]);
    const std::uint64_t letters = with_letters ? find_range(block, alphabet.letters) : 0;
    const std::uint64_t prefixes = with_letters ? find_range(block, alphabet.prefixes) : 0;
    const std::uint64_t counts = find_range(block, {'0', '9'}) | prefixes;
    const std::uint64_t returns = find<64>(block, '\r');
    const std::uint64_t feeds = find<64>(block, '\n');
    const std::uint64_t gaps = returns | feeds | find<64>(block, ' ');
    const std::uint64_t live = find<64>(block, alphabet.live) | letters;
    const std::uint64_t tags =
        live | find<64>(block, alphabet.skip[0], alphabet.skip[1], alphabet.next_row);

    const std::uint64_t after_count = after(counts, old_counts);
    const std::uint64_t after_return = after(returns, old_returns);
    const std::uint64_t two_in_count = counts & after_count;
    const std::uint64_t four_in_count = two_in_count & after<2>(two_in_count, old_two_in_count);
    stops = ~(counts | tags | gaps) | (gaps & after_count) |
            (after(prefixes, old_prefixes) & ~letters) | (find<64>(block, '0') & ~after_count) |
            (four_in_count & after<4>(four_in_count, old_four_in_count)) |
            (returns & after_return) | ~low_bits(size - at);
    five_in_count |= counts & after(four_in_count, old_four_in_count);
    old_counts = counts;
    old_two_in_count = two_in_count;
    old_four_in_count = four_in_count;
    old_prefixes = prefixes;
    old_returns = returns;

    const std::uint64_t before_stop = (stops - 1) & ~stops;
    tokens.tag_bits[blocks] = tags & before_stop;
    tokens.live_bits[blocks] = live & before_stop;
    tokens.count_bits[blocks] = counts;
    tokens.line_end_bits[blocks] = (returns | (feeds & ~after_return)) & before_stop;
  }
  tokens.has_long_counts = five_in_count != 0;
  return blocks;
}

// Sets `bytes` to end with the last bit of `ends`, and clears the masks past that.
HWY_INLINE void cut_after_last(const Tokens::Mask& ends, std::size_t blocks, Tokens& tokens) {
  while (blocks != 0 && ends[blocks] == 0) --blocks;
  tokens.bytes = tokens.line_ends = 0;
  if (blocks == 0) return;
  const auto in_last = static_cast<std::size_t>(std::bit_width(ends[blocks]));
  tokens.bytes = (blocks - 1) * 64 + in_last;
  tokens.tag_bits[blocks] &= low_bits(in_last);
  tokens.live_bits[blocks] &= low_bits(in_last);
  tokens.line_end_bits[blocks] &= low_bits(in_last);
  std::size_t line_ends = 0;
  for (; blocks != 0; --blocks) line_ends += hwy::PopCount(tokens.line_end_bits[blocks]);
  tokens.line_ends = line_ends;
}

inline void place_tokens(const Tokens& tokens, const Span& start, Span* places) {
  std::uint64_t line = start.line;
  for (std::size_t block = 1; (block - 1) * 64 < tokens.bytes; ++block) {
    const std::uint64_t offset = start.offset + (block - 1) * 64;
    const std::uint64_t line_ends = tokens.line_end_bits[block];
    const std::uint64_t counts = tokens.count_bits[block];
    const std::uint64_t older_counts = tokens.count_bits[block - 1];
    for (std::uint64_t live = tokens.live_bits[block]; live != 0; live &= live - 1) {
      const std::size_t tag = lowest_bit(live);
      // The 64 bytes before the tag, with the nearest in the highest bit.
      const std::uint64_t before = counts << 1 << (63 - tag) | older_counts >> tag;
      const std::size_t in_count = hwy::Num0BitsAboveMS1Bit_Nonzero64(~before);
      *places++ = {offset + tag - in_count, in_count + 1,
                   line + hwy::PopCount(line_ends & (live ^ (live - 1)))};
    }
    line += hwy::PopCount(line_ends);
  }
}

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
