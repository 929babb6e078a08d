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

// GCC 12 builds each constant vector from a scalar, on every call. A load is much cheaper.
template <auto value>
HWY_INLINE auto constant() {
  using Lane = decltype(value);
  alignas(16) static constexpr auto lanes = [] {
    std::array<Lane, 16 / sizeof(Lane)> all{};
    all.fill(value);
    return all;
  }();
  const Lane* hidden = lanes.data();
  asm("" : "+r"(hidden));
  return hn::Load(hn::Full128<Lane>{}, hidden);
}

// The value of each 64-bit lane's eight digits: by twos, then fours, then all.
template <class Digits>
HWY_INLINE auto eight_digits(Digits digits) {
  const auto by2 = hn::BitCast(hn::Full128<std::uint16_t>{}, digits);
  const auto twos = hn::ShiftRight<8>(hn::Mul(by2, constant<std::uint16_t{10 << 8 | 1}>()));
  const auto by4 = hn::BitCast(hn::Full128<std::uint32_t>{}, twos);
  const auto fours = hn::ShiftRight<16>(hn::Mul(by4, constant<std::uint32_t{100 << 16 | 1}>()));
  const auto by8 = hn::BitCast(hn::Full128<std::uint64_t>{}, fours);
  return hn::Add(hn::MulEven(fours, constant<std::uint32_t{10000}>()), hn::ShiftRight<32>(by8));
}

inline bool read_pair(const char* text, std::size_t size, Pair& pair) {
  const hn::Full128<std::uint8_t> tag;
  const hn::Full128<std::int64_t> lanes;
  const auto bytes = load(tag, text);
  const std::size_t left =
      lowest_bit(bits_of(tag, hn::Eq(bytes, constant<std::uint8_t{' '}>()))) - 1;
  const std::size_t right = size - left - 3;
  if ((left | right) >= 8) return false;
  if (size > max_pair_size) return false;

  const PairLayout& layout = pair_layouts[left * 8 + right];
  const auto from = hn::Load(tag, layout.from.data());
  const auto placed = hn::TableLookupBytesOr0(hn::Sub(bytes, constant<std::uint8_t{'0'}>()), from);
  const auto is_minus = hn::Eq(placed, constant<std::uint8_t{256 + '-' - '0'}>());
  const auto minuses = hn::IfThenElseZero(is_minus, hn::Load(tag, layout.signs.data()));
  const auto digits = hn::AndNot(minuses, placed);
  if (!hn::AllTrue(tag, hn::Eq(hn::Min(digits, constant<std::uint8_t{9}>()), digits))) return false;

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
