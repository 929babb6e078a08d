// How a typed list of pairs is told from other formats. It is a way of writing Life 1.06.
#include "core/detect/sample.hpp"
#include "formats/csv/format.hpp"
#include "formats/csv/grammar.hpp"

namespace lifesax::formats {
namespace {

bool is_typed_pair(std::string_view line) { return grammar::matches(line, grammar::csv::pair); }
bool is_no_pair(std::string_view line) { return !is_typed_pair(line); }

bool may_be_a_damaged_pair(std::string_view line) {
  return is_no_pair(line) && line.find_first_of("0123456789") != std::string_view::npos;
}

core::Bid bid_for_csv(const core::Sample& sample) {
  if (sample.to_beat >= core::Evidence::lists) return {};
  // If the user has named Life 1.06, a damaged first pair must not pass for a title.
  if (sample.named == Format::life106 && sample.census().count(",;") == 0 &&
      sample.first_content_is(may_be_a_damaged_pair))
    return {};
  std::size_t pairs = 0;
  std::size_t others = 0;
  bool only_bits = true;
  core::Bid bid{.format = Format::life106, .make_reader = make_csv_reader};
  bid.pattern_offset = sample.for_each_below_titles(is_no_pair, [&](std::string_view line) {
    if (!grammar::matches(line, grammar::csv::nothing)) ++(is_no_pair(line) ? others : pairs);
    only_bits =
        only_bits && grammar::matches(line, grammar::one_of("01") >> grammar::one_of(",;") >>
                                                grammar::one_of("01") >> grammar::eoi);
    return true;
  });
  // A list of nothing but a heading is an empty pattern.
  const bool only_heading =
      sample.end - sample.offset < 8 && grammar::matches(sample.first_line, grammar::csv::heading);
  if (pairs > 3 * others || only_heading) bid.evidence = core::Evidence::lists;
  if (only_bits && pairs > 1 && bid.pattern_offset == sample.content_offset()) {
    bid.other_reading =
        "two columns of 0 and 1 are read as pairs; --format grid reads them as a grid";
  }
  return bid;
}

}  // namespace

core::Recognition csv_recognition() { return {.bid = bid_for_csv, .is_cells = is_typed_pair}; }

}  // namespace lifesax::formats
