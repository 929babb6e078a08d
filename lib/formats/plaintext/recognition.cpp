// How plaintext and bare grids are told from other formats.
#include "core/sample.hpp"
#include "formats/plaintext/format.hpp"
#include "formats/plaintext/grammar.hpp"

namespace lifesax::formats {
namespace {

using core::Evidence;

core::Bid bid_for_plaintext(const core::Sample& sample) {
  if (sample.first_line.starts_with('!')) return {Evidence::first_character, Format::plaintext};
  return {sample.census().usual_live_cell() == 'O' ? Evidence::characters : Evidence::none,
          Format::plaintext};
}

// Any drawing will do, since the formats that are more particular come first in the table.
core::Bid bid_for_grid(const core::Sample& sample) {
  return {sample.census().usual_live_cell() ? Evidence::characters : Evidence::none, Format::grid};
}

// There is no header to wait for.
bool any_line(std::string_view /*line*/) { return true; }

bool opens_plaintext(std::string_view line) {
  using namespace grammar;
  constexpr auto drawn_row = *lit('.') >> +one_of("*O") >> '.' >> *one_of(".*O") >> eoi;
  return matches(line, keyword("!name:") | drawn_row);
}

}  // namespace

core::Recognition plaintext_recognition() {
  return {.bid = bid_for_plaintext, .needs_no_more = any_line, .opens_pattern = opens_plaintext};
}

core::Recognition grid_recognition() { return {.bid = bid_for_grid, .needs_no_more = any_line}; }

}  // namespace lifesax::formats
