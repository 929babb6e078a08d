// Follows the tokens of a text like `12b3o$`, and lists their live runs.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_TOKENS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_TOKENS_INL
#undef LIFESAX_SCAN_TOKENS_INL
#else
#define LIFESAX_SCAN_TOKENS_INL
#endif

#include "scan/token_counts-inl.hpp"
#include "scan/token_masks-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// Highway's one-lane target takes a byte at a time.
template <bool with_letters>
HWY_INLINE void follow_tokens(const TokenAlphabet alphabet, Tokens& tokens) {
  const auto place_in = [](ByteRange range, char byte) {
    return byte >= range.first && byte <= range.last ? byte - range.first + 1 : 0;
  };
  const int letters = place_in(alphabet.letters, alphabet.letters.last);
  for (std::size_t block = 0; block * 64 < tokens.bytes; ++block) {
    for (std::uint64_t tags = tokens.tag_bits[block + 1]; tags != 0; tags &= tags - 1) {
      const char* byte = &tokens.copy[Tokens::lead + block * 64 + lowest_bit(tags)];
      const char tag = *byte--;
      int value = tag == alphabet.live ? 1 : place_in(alphabet.letters, tag);
      if (place_in(alphabet.prefixes, *byte) != 0)
        value += letters * place_in(alphabet.prefixes, *byte--);
      std::uint32_t count = 0;
      for (std::uint32_t place = 1; place_in({'0', '9'}, *byte) != 0; place *= 10)
        count += place * static_cast<std::uint32_t>(*byte-- - '0');
      count = std::max(count, 1U);
      tokens.columns[tokens.live_runs] = tokens.column;
      tokens.row_numbers[tokens.live_runs] = tokens.rows;
      tokens.counts[tokens.live_runs] =
          count | (with_letters ? static_cast<std::uint32_t>(value) << 24 : 0);
      tokens.live_runs += value != 0 ? 1 : 0;
      tokens.rows += tag == alphabet.next_row ? count : 0;
      tokens.column = tag == alphabet.next_row ? 0 : tokens.column + count;
      tokens.widest = std::max(tokens.widest, tokens.column);
    }
  }
}

#else

// This is several loops and not one, since a CPU can overlap many more rounds of a short loop.
template <bool with_letters>
HWY_INLINE void follow_tokens(const TokenAlphabet alphabet, Tokens& tokens) {
  const std::size_t size = tokens.has_long_counts
                               ? read_counts<with_letters, true>(alphabet, tokens)
                               : read_counts<with_letters, false>(alphabet, tokens);
  const Quads tag;
  const std::uint32_t* const right = &tokens.right[Tokens::lead];
  const std::uint32_t* const down = &tokens.down[Tokens::lead];
  std::uint32_t* const row_starts = &tokens.row_starts[Tokens::lead];

  Running<true> moved_right{tokens.column};
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Numbers moved = moved_right.next(right + at);
    store_lanes(moved, &tokens.columns[at]);
    store_lanes(hn::IfThenZeroElse(hn::Eq(load_lanes(down + at), hn::Zero(tag)), moved),
                row_starts + at);
  }

  // The cursor's column is all that it has moved right, less what that was at the last new row.
  Running<false> at_row_start{0};
  Running<true> rows{0};
  Numbers widest = all_lanes(tokens.column);
  std::size_t live_runs = 0;
  for (std::size_t at = 0; at < size; at += lane_count) {
    const Numbers ends =
        hn::Sub(load_lanes(&tokens.columns[at]), at_row_start.next(row_starts + at));
    widest = hn::Max(widest, ends);
    const Numbers values = load_lanes(&tokens.tags[at]);
    const Numbers counts = load_lanes(right + at);
    const std::size_t live = choose_nonzero(values);
    const Numbers columns = chosen_lanes(hn::Sub(ends, counts), live);
    const Numbers row_numbers = chosen_lanes(rows.next(down + at), live);
    const Numbers counts_and_values =
        chosen_lanes(with_letters ? hn::Or(counts, hn::ShiftLeft<24>(values)) : counts, live);
    store_lanes(columns, &tokens.columns[live_runs]);
    store_lanes(row_numbers, &tokens.row_numbers[live_runs]);
    store_lanes(counts_and_values, &tokens.counts[live_runs]);
    live_runs += lanes_chosen(live);
  }
  tokens.live_runs = live_runs;
  tokens.column = moved_right.last() - at_row_start.last();
  tokens.rows = rows.last();
  tokens.widest = hn::GetLane(hn::MaxOfLanes(tag, widest));
}

#endif

// Makes the places absolute. With letters, it parts each value from the count whose top byte has
// held it. It goes by whole groups, so that no loop has a remainder to handle.
template <bool with_letters>
HWY_INLINE void finish_columns(const TokenStart start, Tokens& tokens) {
  constexpr std::size_t group = 16;
  const std::size_t size = (tokens.live_runs + group - 1) / group * group;
  using Places = hn::CappedTag<std::uint64_t, 4>;
  const auto widened = [](const std::uint32_t* narrow) HWY_ATTR {
    return hn::PromoteTo(Places{}, hn::LoadU(hn::Rebind<std::uint32_t, Places>{}, narrow));
  };
  const auto add = [&](std::int64_t origin, const std::uint32_t* steps, std::int64_t* to) HWY_ATTR {
    const auto origins = hn::Set(Places{}, static_cast<std::uint64_t>(origin));
    hn::StoreU(hn::Add(origins, widened(steps)), Places{}, reinterpret_cast<std::uint64_t*>(to));
  };
  if constexpr (with_letters) {
    for (std::size_t i = 0; i < size; ++i) {
      tokens.values[i] = static_cast<std::uint8_t>(tokens.counts[i] >> 24);
      tokens.counts[i] &= 0xFFFFFF;
    }
  } else {
    std::memset(tokens.values.data(), 1, size);
  }
  if (!start.wants_places) return;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < size; i += hn::Lanes(Places{})) {
    add(start.left, &tokens.columns[i], &tokens.x[i]);
    add(start.y, &tokens.row_numbers[i], &tokens.y[i]);
    hn::StoreU(widened(&tokens.counts[i]), Places{}, &tokens.lengths[i]);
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
  tokens.live_runs = 0;
  follow_tokens<with_letters>(alphabet, tokens);
  finish_columns<with_letters>(start, tokens);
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
