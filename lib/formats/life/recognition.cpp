// How Life 1.05 and Life 1.06 are told from other formats, and from each other.
#include "core/detect/sample.hpp"
#include "formats/life/format.hpp"
#include "formats/life/grammar.hpp"
#include "formats/life/version.hpp"

namespace lifesax::formats {
namespace {

namespace life = grammar::life;
using core::Evidence;
using core::LineKind;
using grammar::directive;
using grammar::matches;

bool is_version_line(std::string_view line) { return matches(line, life::version); }
bool is_pair(std::string_view line) { return matches(line, grammar::two_integers); }

// A spreadsheet whose dead cells are empty saves a row with two live ones as two integers too.
bool is_pair_and_no_row(std::string_view line) {
  const bool has_empty_value =
      line.starts_with('\t') || line.find("\t\t") != std::string_view::npos;
  return is_pair(line) &&
         !(has_empty_value &&
           matches(line, *grammar::lit('\t') >> '1' >> +grammar::lit('\t') >> '1' >> grammar::eoi));
}

bool names_life106(std::string_view line) {
  grammar::Text number;
  return matches(line, life::version, number) &&
         grammar::read_version(number.view) == grammar::Edition::life106;
}

// The `#if` of a program is none.
bool starts_block(std::string_view line) {
  return matches(line, (directive("p") | directive("i") | directive("b")) >> !grammar::letter);
}

bool starts_list(std::string_view line) {
  return matches(line, (directive("r") | directive("a")) >> grammar::end_of_line);
}

bool could_be_a_grid(const core::Sample& sample) {
  using namespace grammar;
  int rows = 0;
  sample.for_each([&](const core::Piece& piece, LineKind /*kind*/) {
    rows = matches(piece.text, one_of("01") >> space >> one_of("01") >> eoi) ? rows + 1 : 0;
    return rows != 0;
  });
  return rows > 1;
}

// A drawing in ones and spaces may start with a row that looks like a pair, such as `11 11`.
bool is_drawn_in_ones(const core::Sample& sample) {
  bool only_ones = true;
  bool only_pairs = true;
  sample.for_each_from(LineKind::content, [&](const core::Piece& piece, LineKind kind) {
    if (kind != LineKind::content) return true;
    if (piece.first()) only_pairs = only_pairs && is_pair(piece.text);
    return only_ones = piece.text.find_first_not_of("1 ") == std::string_view::npos;
  });
  return only_ones && !only_pairs;
}

// Life 1.05 passes over an empty line, but in a bare drawing that is a row.
bool has_empty_row(const core::Sample& sample) {
  if (sample.first_line.starts_with('#')) return false;
  std::uint64_t latest = 0;
  bool has_gap = false;
  sample.for_each([&](const core::Piece& piece, LineKind /*kind*/) {
    has_gap = latest != 0 && piece.line > latest + 1;
    latest = piece.line;
    return !has_gap;
  });
  return has_gap;
}

// Tells the version of a file that has no version line.
std::pair<Evidence, Format> life_by_content(const core::Sample& sample) {
  if (sample.first_content_is(is_pair_and_no_row) && !is_drawn_in_ones(sample))
    return {Evidence::first_content, Format::life106};
  if (sample.find(LineKind::directive, starts_block))
    return {Evidence::directives, Format::life105};
  if (sample.find(LineKind::directive, starts_list)) return {Evidence::directives, Format::life106};
  const core::Census& census = sample.census();
  const bool stars = census.usual_live_cell() == '*' && census.count(' ') <= census.count('.');
  return {stars && !has_empty_row(sample) ? Evidence::characters : Evidence::none, Format::life105};
}

core::Bid bid_for_life(const core::Sample& sample) {
  if (const auto offset = sample.find(LineKind::header, is_version_line)) {
    const bool list = sample.find(LineKind::header, names_life106).has_value();
    return {Evidence::version_line, list ? Format::life106 : Format::life105, *offset};
  }
  const auto [evidence, format] = life_by_content(sample);
  // Above rows, a line starting with `!` might be a damaged row; above pairs it is text.
  const bool rows = sample.named.value_or(format) == Format::life105;
  core::Bid bid{evidence, format, rows ? sample.preamble_end : sample.content_offset()};
  if (evidence == Evidence::first_content && could_be_a_grid(sample)) {
    bid.other_reading =
        "two columns of 0 and 1 are read as pairs; --format grid reads them as a grid";
  }
  return bid;
}

bool is_position(std::string_view line) {
  return line.starts_with("#P ") || matches(line, directive("p") >> grammar::two_integers);
}

}  // namespace

core::Recognition life_recognition() {
  return {.bid = bid_for_life,
          .is_header = is_version_line,
          .starts_pattern = is_version_line,
          .is_cells = is_pair,
          .places_cells = is_position};
}

}  // namespace lifesax::formats
