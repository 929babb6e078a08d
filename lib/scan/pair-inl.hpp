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
inline void read_pairs(const LineList& /*lines*/, Pairs& pairs) { pairs.count = 0; }

#else

// How to shuffle a text like `-12 345`, so that each integer lies at the end of its own 64-bit
// lane. The default stands for a shape that is no pair: it makes the first byte 255, which is no
// digit.
struct alignas(64) PairShuffle {
  std::array<std::uint8_t, 16> from{};    // for each byte, its index in the text
  std::array<std::uint8_t, 16> zeros{1};  // what to subtract from it to get a digit's value
  std::array<std::uint8_t, 16> signs{};   // all ones where a minus may stand
};

// The shuffle for a text of `size` bytes with its space at `index` is at `size * 16 + index`.
inline constexpr auto pair_shuffles = [] {
  std::array<PairShuffle, (max_pair_size + 1) * 16> shuffles{};
  for (std::size_t index = 0; index < shuffles.size(); ++index) {
    PairShuffle& shuffle = shuffles[index];
    shuffle.from.fill(0x80);  // gives 0
    const std::size_t left = index % 16;
    const std::size_t right = index / 16 - left - 1;
    if (left - 1 >= 8 || right - 1 >= 8) continue;
    const auto place = [&](std::size_t start, std::size_t length, std::size_t end) {
      for (std::size_t i = 0; i < length; ++i) {
        shuffle.from[end - length + i] = static_cast<std::uint8_t>(start + i);
        shuffle.zeros[end - length + i] = '0';
      }
      if (length > 1) shuffle.signs[end - length] = 0xFF;
    };
    shuffle.zeros[0] = 0;
    place(0, left, 8);
    place(left + 1, right, 16);
  }
  return shuffles;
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

// Holds the constants, so that a loop keeps them in registers.
class PairReader {
  using Text = hn::Full128<std::uint8_t>;
  using Lanes = hn::Full128<std::int64_t>;

 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): a default one is not built for this target
  HWY_INLINE PairReader() {}

  HWY_INLINE bool read(const char* text, std::size_t size, Pair& pair) {
    if (HWY_UNLIKELY(size > max_pair_size)) return false;
    const auto bytes = load(Text{}, text);
    const std::size_t space = lowest_bit(bits_of(Text{}, hn::Eq(bytes, space_))) % 16;
    const PairShuffle& shuffle = pair_shuffles[size * 16 + space];
    const auto placed = hn::Sub(shuffled(bytes, hn::Load(Text{}, shuffle.from.data())),
                                hn::Load(Text{}, shuffle.zeros.data()));
    const auto minuses =
        hn::IfThenElseZero(hn::Eq(placed, minus_), hn::Load(Text{}, shuffle.signs.data()));
    const auto digits = hn::AndNot(minuses, placed);
    if (HWY_UNLIKELY(!hn::AllTrue(Text{}, hn::Eq(hn::Min(digits, greatest_), digits))))
      return false;

    // `plus` is all ones in a lane with no minus. Then (plus - (n ^ plus)) is n there, and -n
    // elsewhere.
    const auto plus =
        hn::VecFromMask(Lanes{}, hn::Eq(hn::BitCast(Lanes{}, minuses), hn::Zero(Lanes{})));
    const auto magnitudes = eight_digits(digits);
    hn::StoreU(hn::Sub(plus, hn::Xor(magnitudes, plus)), Lanes{}, pair.data());
    return true;
  }

 private:
  // The value of each 64-bit lane's eight digits: by twos, then fours, then all.
  [[nodiscard]] HWY_INLINE hn::Vec<Lanes> eight_digits(hn::Vec<Text> digits) const {
    const auto by2 = hn::BitCast(hn::Full128<std::uint16_t>{}, digits);
    const auto by4 =
        hn::BitCast(hn::Full128<std::uint32_t>{}, hn::ShiftRight<8>(hn::Mul(by2, tens_)));
    const auto fours = hn::ShiftRight<16>(hn::Mul(by4, hundreds_));
    const auto by8 = hn::BitCast(hn::Full128<std::uint64_t>{}, fours);
    return hn::BitCast(Lanes{}, hn::Add(hn::MulEven(fours, myriads_), hn::ShiftRight<32>(by8)));
  }

  hn::Vec<Text> space_ = constant<std::uint8_t{' '}>();
  hn::Vec<Text> minus_ = constant<std::uint8_t{256 + '-' - '0'}>();
  // The digits of max_pair_magnitude.
  hn::Vec<Text> greatest_ = hn::BitCast(Text{}, constant<std::uint64_t{0x0909090909090902}>());
  hn::Vec128<std::uint16_t> tens_ = constant<std::uint16_t{10 << 8 | 1}>();
  hn::Vec128<std::uint32_t> hundreds_ = constant<std::uint32_t{100 << 16 | 1}>();
  hn::Vec128<std::uint32_t> myriads_ = constant<std::uint32_t{10000}>();
};

inline bool read_pair(const char* text, std::size_t size, Pair& pair) {
  return PairReader{}.read(text, size, pair);
}

inline void read_pairs(const LineList& lines, Pairs& pairs) {
  LineList rest = lines;
  rest.last_end = rest.end + std::min<std::ptrdiff_t>(Pairs::max_count, rest.last_end - rest.end);
  PairReader reader{};
  Pairs::Line* out = pairs.lines.data();
  for (; !rest.empty(); ++out) {
    const std::string_view text = rest.front();
    rest.pop_front();
    out->start = text.data();
    out->size = text.size();
    if (HWY_UNLIKELY(!reader.read(text.data(), text.size(), out->pair))) break;
  }
  pairs.count = static_cast<std::size_t>(out - pairs.lines.data());
}

#endif

}  // namespace lifesax::scan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
