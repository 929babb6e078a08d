// Two short integers, as in `-12 345`.
// Highway's include guard: the file is read again for each instruction set.
#if defined(LIFESAX_SCAN_PAIR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESAX_SCAN_PAIR_INL
#undef LIFESAX_SCAN_PAIR_INL
#else
#define LIFESAX_SCAN_PAIR_INL
#endif

#include "scan/bits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifesax::scan::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// The grammar's general rule is as fast as one lane could be.
inline bool read_pair(const char* /*text*/, std::size_t /*size*/, Pair& /*pair*/) { return false; }

#else

// Where the bytes of a text go, so that each integer ends at the end of its own 64-bit lane.
struct PairLayout {
  std::array<std::uint8_t, 16> from{};
  std::array<std::uint8_t, 16> signs{};  // all ones where a minus may stand
};

// By the length of each integer, less one.
alignas(32) inline constexpr auto pair_layouts = [] {
  std::array<PairLayout, 64> layouts{};
  for (std::size_t index = 0; index < layouts.size(); ++index) {
    PairLayout& layout = layouts[index];
    const auto place = [&](std::size_t start, std::size_t length, std::size_t end) {
      for (std::size_t i = 0; i < length; ++i) {
        layout.from[end - length + i] = static_cast<std::uint8_t>(start + i);
      }
      if (length > 1) layout.signs[end - length] = 0xFF;
    };
    layout.from.fill(0x80);  // gives 0
    place(0, index / 8 + 1, 8);
    place(index / 8 + 2, index % 8 + 1, 16);
  }
  return layouts;
}();

// The value of each lane's eight digits: by twos, then fours, then all.
template <class Digits>
HWY_INLINE auto eight_digits(Digits digits) {
  const hn::Full128<std::uint16_t> by2;
  const hn::Full128<std::uint32_t> by4;
  const hn::Full128<std::uint64_t> by8;
  const auto twos = hn::ShiftRight<8>(hn::Mul(hn::BitCast(by2, digits), hn::Set(by2, 10 << 8 | 1)));
  const auto fours =
      hn::ShiftRight<16>(hn::Mul(hn::BitCast(by4, twos), hn::Set(by4, 100 << 16 | 1)));
  return hn::Add(hn::MulEven(fours, hn::Set(by4, 10000)),
                 hn::ShiftRight<32>(hn::BitCast(by8, fours)));
}

inline bool read_pair(const char* text, std::size_t size, Pair& pair) {
  const hn::Full128<std::uint8_t> tag;
  const hn::Full128<std::int64_t> lanes;
  const auto bytes = load(tag, text);
  const std::size_t left = lowest_bit(bits_of(tag, hn::Eq(bytes, splat<' '>(tag)))) - 1;
  const std::size_t right = size - left - 3;
  if ((left | right) >= 8 || size > 16) return false;

  const PairLayout& layout = pair_layouts[left * 8 + right];
  const auto placed =
      hn::TableLookupBytesOr0(hn::Sub(bytes, splat<'0'>(tag)), hn::Load(tag, layout.from.data()));
  const auto minuses = hn::And(hn::VecFromMask(tag, hn::Eq(placed, splat<'-' - '0'>(tag))),
                               hn::Load(tag, layout.signs.data()));
  const auto digits = hn::AndNot(minuses, placed);
  if (!hn::AllTrue(tag, hn::Eq(hn::Min(digits, splat<9>(tag)), digits))) return false;

  // With all ones in `plus`, this is the magnitude again; with none, its negative.
  const auto plus = hn::VecFromMask(lanes, hn::Eq(hn::BitCast(lanes, minuses), hn::Zero(lanes)));
  hn::StoreU(hn::Sub(plus, hn::Xor(hn::BitCast(lanes, eight_digits(digits)), plus)), lanes,
             pair.data());
  return true;
}

#endif

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
