// A typed list of pairs.
#include "formats/csv/format.hpp"
#include "formats/csv/grammar.hpp"
#include "readers/text_reader.hpp"

#include <charconv>

namespace lifesax::formats {
namespace {

using namespace core;
using namespace readers;
namespace csv = grammar::csv;
using grammar::Text;

// Works on the digits, since a double holds only 53 bits. Gives nothing for a fraction, and
// something outside 64 bits for a number that is.
std::optional<Wide> whole_number(std::string_view text) {
  constexpr Wide too_large = Wide{1} << 64;
  const bool negative = text.front() == '-';
  text.remove_prefix(text.find_first_not_of("+-"));
  std::size_t exponent = 0;
  if (const std::size_t at = text.find_first_of("eE"); at != std::string_view::npos) {
    const std::string_view power = text.substr(text.find_first_not_of('+', at + 1));
    if (std::from_chars(power.data(), power.data() + power.size(), exponent).ec != std::errc{} ||
        exponent > 99)
      return too_large;
    text = text.substr(0, at);
  }
  std::size_t whole_digits = std::min(text.find('.'), text.size()) + exponent;
  Wide value = 0;
  for (const char digit : text) {
    if (digit == '.') continue;
    if (whole_digits == 0 && digit != '0') return std::nullopt;
    if (whole_digits == 0) continue;
    value = std::min(value * 10 + (digit - '0'), too_large);
    --whole_digits;
  }
  for (; whole_digits != 0; --whole_digits) value = std::min(value * 10, too_large);
  return negative ? -value : value;
}

class CsvReader final : public TextReader {
 public:
  using TextReader::on;
  using TextReader::TextReader;

  [[nodiscard]] Progress progress() const override { return progress_with(has_pairs_); }

  void on(csv::Pair, Text first, Text second) {
    has_pairs_ = true;
    const std::optional<Wide> x = whole_number((rows_first_ ? second : first).view);
    const std::optional<Wide> y = whole_number((rows_first_ ? first : second).view);
    if (!x || !y) return on(csv::BadPair{});
    if (std::min(*x, *y) < min_position || std::max(*x, *y) > max_position)
      return report(Code::out_of_range);
    const Point cell{static_cast<std::int64_t>(*x), static_cast<std::int64_t>(*y)};
    out_.send(&Sink::on_run, {piece_.span(), cell});
    if (is_far(cell)) report_once(Code::far_position);
  }

  void on(csv::Heading, Text /*heading*/) { take_heading(false); }
  void on(csv::RowsFirst, Text /*heading*/) { take_heading(true); }
  // Titles stand above a heading. Below one, a line that is no pair has lost a cell.
  void on(grammar::StrayText stray, Text text) {
    if (has_heading_) return on(csv::BadPair{});
    TextReader::on(stray, text);
  }

  void on(csv::Nothing) {}
  void on(csv::BadPair) { report(Code::bad_coordinates); }

 private:
  void read_line() override { grammar::match(piece_.text, csv::line, *this); }

  void take_heading(bool rows_first) {
    has_heading_ = true;
    rows_first_ = rows_first;
  }

  bool has_pairs_ = false;
  bool has_heading_ = false;
  bool rows_first_ = false;
};

}  // namespace

std::unique_ptr<core::Reader> make_csv_reader(const core::ReaderSetup& setup) {
  return std::make_unique<CsvReader>(setup);
}

}  // namespace lifesax::formats
