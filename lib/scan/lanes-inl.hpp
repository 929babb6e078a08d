// Operations on vectors of 32-bit numbers, one number to a lane.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_LANES_INL
#undef LIFESAX_SCAN_LANES_INL
#else
#define LIFESAX_SCAN_LANES_INL
#endif

#include "scan/bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

// Highway's one-lane target cannot regroup bytes into wider lanes.
#if HWY_TARGET != HWY_SCALAR

using Quads = hn::Repartition<std::uint32_t, Bytes>;
using SignedQuads = hn::RebindToSigned<Quads>;
using Numbers = hn::Vec<Quads>;

inline constexpr std::size_t lane_count = hn::MaxLanes(Quads{});

HWY_INLINE Numbers all_lanes(std::uint32_t value) { return hn::Set(Quads{}, value); }
HWY_INLINE Numbers all_lanes(char byte) {
  return all_lanes(std::uint32_t{static_cast<std::uint8_t>(byte)});
}

HWY_INLINE Numbers load_lanes(const std::uint32_t* from) { return hn::LoadU(Quads{}, from); }
HWY_INLINE void store_lanes(Numbers lanes, std::uint32_t* to) { hn::StoreU(lanes, Quads{}, to); }

// Gives all ones in the lanes whose top bit is set, and zeros in the others. On AVX-512 this is
// quicker than a comparison, whose result would pass through a mask register.
HWY_INLINE Numbers where_negative(Numbers lanes) {
  return hn::BitCast(Quads{}, hn::ShiftRight<31>(hn::BitCast(SignedQuads{}, lanes)));
}

// A table with a row for each choice of lanes, which is a number with a bit for each lane. A row
// starts with `first + step * lane` for each chosen lane, in order.
template <std::uint32_t first, std::uint32_t step>
alignas(32) inline constexpr auto table_of_choices = [] {
  std::array<std::array<std::uint32_t, lane_count>, std::size_t{1} << lane_count> table{};
  for (std::size_t choice = 0; choice < table.size(); ++choice) {
    std::size_t size = 0;
    for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
      if ((choice >> lane & 1) != 0) table[choice][size++] = first + step * lane;
    }
  }
  return table;
}();

// Chooses the lanes that are not 0. Each must be below 2^31.
HWY_INLINE std::size_t choose_nonzero(Numbers lanes) {
  const SignedQuads tag;
  return static_cast<std::size_t>(bits_of(tag, hn::Gt(hn::BitCast(tag, lanes), hn::Zero(tag))));
}

// Counts the lanes of a choice.
HWY_INLINE std::size_t lanes_chosen(std::size_t choice) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSE4
  return hwy::PopCount(choice);
#else
  // The other targets have no quick instruction for it, and four lanes at most.
  return std::uint64_t{0x4332322132212110} >> 4 * choice & 15;
#endif
}

// Moves the chosen lanes to the front. This stands in for hn::Compress, which in Highway 1.0 copies
// its whole table to the stack on each call, on every target but AVX-512.
HWY_INLINE Numbers chosen_lanes(Numbers lanes, std::size_t choice) {
#if HWY_MAX_BYTES >= 32
  const Numbers lane_order = load_lanes(table_of_choices<0, 1>[choice].data());
  return hn::TableLookupLanes(lanes, hn::IndicesFromVec(Quads{}, lane_order));
#else
  return shuffled(lanes, load_lanes(table_of_choices<0x03020100, 0x04040404>[choice].data()));
#endif
}

// Follows the sum, or else the greatest, of all the numbers of an array up to each one.
//
// A lane's result is that of the same lane one vector earlier, joined with the numbers in between.
// Overlapping loads fetch those, which is much cheaper than moving them from lane to lane. The
// three numbers before the array must therefore be zeros.
template <bool sums>
class Running {
 public:
  HWY_INLINE explicit Running(std::uint32_t start) : results_{all_lanes(start)} {}

  // Takes the array's next vector of numbers, and gives the result for each.
  HWY_INLINE Numbers next(const std::uint32_t* numbers) {
    const Numbers by_fours = join(join(load_lanes(numbers), load_lanes(numbers - 1)),
                                  join(load_lanes(numbers - 2), load_lanes(numbers - 3)));
    Numbers in_between = by_fours;
    if constexpr (lane_count == 8) {
      in_between = join(by_fours, hn::ConcatLowerUpper(Quads{}, by_fours, earlier_fours_));
      earlier_fours_ = by_fours;
    }
    return results_ = join(results_, in_between);
  }

  // The result for the last number that was taken.
  [[nodiscard]] HWY_INLINE std::uint32_t last() const {
    std::array<std::uint32_t, lane_count> lanes{};
    store_lanes(results_, lanes.data());
    return lanes.back();
  }

 private:
  HWY_INLINE static Numbers join(Numbers a, Numbers b) {
    return sums ? hn::Add(a, b) : hn::Max(a, b);
  }

  Numbers results_;
  Numbers earlier_fours_ = hn::Zero(Quads{});
};

// Gives the number that each lane's four digits spell. The units are in its lowest byte.
HWY_INLINE Numbers number_from_digits(Numbers digits) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  return Numbers{_mm256_madd_epi16(_mm256_maddubs_epi16(digits.raw, _mm256_set1_epi16(10 << 8 | 1)),
                                   _mm256_set1_epi32(100 << 16 | 1))};
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  return Numbers{_mm_madd_epi16(_mm_maddubs_epi16(digits.raw, _mm_set1_epi16(10 << 8 | 1)),
                                _mm_set1_epi32(100 << 16 | 1))};
#else
  // A digit in the upper byte of two counts 256 times, where it should count 10 times.
  const hn::Repartition<std::uint16_t, Quads> halves;
  const auto two_digits = hn::BitCast(halves, digits);
  const Numbers by_twos = hn::BitCast(
      Quads{}, hn::Sub(two_digits, hn::Mul(hn::ShiftRight<8>(two_digits), hn::Set(halves, 246))));
  return hn::Sub(by_twos, hn::Mul(hn::ShiftRight<16>(by_twos), all_lanes(65536U - 100)));
#endif
}

#endif

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
