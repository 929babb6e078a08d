// Lines of five numbers, as in `6 12 0 345 7`.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_FIVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_FIVES_INL
#undef LIFESAX_SCAN_FIVES_INL
#else
#define LIFESAX_SCAN_FIVES_INL
#endif

#include "scan/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// The grammar's general rule is as fast as one lane could be.
inline void read_fives(const LineList& /*lines*/, Fives& fives) { fives.count = 0; }

#else

// Puts the digits of each of a line's numbers at the end of a word, after zeros. One mask finds all
// the spaces, so no number has to wait for the one before it. Gives false for any other kind of
// line.
HWY_INLINE bool split_five(std::string_view line, std::uint64_t* words) {
  if (line.size() > Fives::longest_line) return false;
  const std::uint64_t end_of_line = std::uint64_t{1} << line.size();
  const std::uint64_t spaces = find<64>(line.data(), ' ') & (end_of_line - 1);
  const std::uint64_t digits = find_range(line.data(), {'0', '9'}) & (end_of_line - 1);
  std::uint64_t ends = spaces | end_of_line;
  const std::uint64_t two_digits = digits & digits >> 1;
  const std::uint64_t four_digits = two_digits & two_digits >> 2;
  const std::uint64_t nine_digits = four_digits & four_digits >> 4 & digits >> 8;
  const std::uint64_t faults =
      ((spaces | digits) + 1 - end_of_line) | (ends & ~(digits << 1)) | nine_digits;
  if (faults != 0 || hwy::PopCount(spaces) != 4) return false;

  std::size_t start = 0;
#pragma GCC unroll 5
  for (std::size_t index = 0; index < 5; ++index, ends &= ends - 1) {
    const std::size_t end = lowest_bit(ends);
    std::uint64_t word = 0;
    std::memcpy(&word, line.data() + start, sizeof word);
    words[index] = word << 8 * (start - end) % 64;
    start = end + 1;
  }
  return true;
}

// Replaces each word of digits with the number that it spells.
HWY_INLINE void read_words(std::uint64_t* words, std::size_t count) {
  const hn::Repartition<std::uint64_t, Bytes> tag;
  alignas(16) static constexpr std::array<std::uint32_t, 4> reversed{0x04050607, 0x00010203,
                                                                     0x0C0D0E0F, 0x08090A0B};
  const Numbers units_first = hn::LoadDup128(Quads{}, reversed.data());
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    const Numbers text = shuffled(hn::BitCast(Quads{}, hn::LoadU(tag, words + at)), units_first);
    const auto halves = hn::BitCast(tag, number_from_digits(hn::And(text, all_lanes(0x0F0F0F0FU))));
    const auto high =
        hn::MulEven(hn::BitCast(Quads{}, hn::ShiftRight<32>(halves)), all_lanes(10000U));
    hn::StoreU(hn::Add(high, hn::And(halves, hn::Set(tag, 0xFFFF))), tag, words + at);
  }
}

inline void read_fives(const LineList& lines, Fives& fives) {
  LineList rest = lines;
  std::size_t count = 0;
  while (count != Fives::max_count && !rest.empty() &&
         split_five(rest.front(), &fives.numbers[5 * count])) {
    rest.pop_front();
    ++count;
  }
  fives.count = count;
  read_words(fives.numbers.data(), 5 * count);
}

#endif

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
