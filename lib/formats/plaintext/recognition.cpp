// How plaintext and bare grids are told from other formats.
#include "core/detect/sample.hpp"
#include "formats/plaintext/format.hpp"
#include "formats/plaintext/typed_grammar.hpp"
#include "formats/plaintext/typed_style.hpp"

namespace lifesax::formats {
namespace {

using core::Evidence;

// Only a grid that was typed in another way needs to be seen as a whole.
bool is_ordinary_row(std::string_view line) { return grammar::matches(line, grammar::only_cells); }

// The two formats bid together. Any drawing will do for a grid, since Life 1.05, which is more
// particular, comes first in the table.
core::Bid bid_for_drawing(const core::Sample& sample) {
  if (sample.named && sample.find(core::LineKind::content, is_ordinary_row)) return {};
  if (sample.to_beat >= Evidence::first_character) return {};
  core::Bid bid = bid_for_typed_grid(sample);
  const std::optional<char> live_cell = sample.census().usual_live_cell();
  if (live_cell) bid.evidence = std::max(bid.evidence, Evidence::characters);
  if (sample.first_line.starts_with('!')) bid.evidence = Evidence::first_character;
  bid.format = bid.evidence == Evidence::first_character || live_cell == 'O' ? Format::plaintext
                                                                             : Format::grid;
  return bid;
}

bool is_name_line(std::string_view line) {
  return grammar::matches(line, grammar::keyword("!name:"));
}

// The row may be drawn or typed in any style, and has a live cell.
bool is_live_row(std::string_view line) {
  using namespace grammar;
  if (is_usual_row(line)) return line.find_first_not_of('.') != std::string_view::npos;
  constexpr auto other = one_of(" \t.,;\"[](){}-0") | keyword("false") | one_of("eE") >> '+';
  constexpr auto live = typed_grid::live_character | keyword("true");
  constexpr auto row = *other >> live >> *(one_of(".O*") | other | live) >> eoi;
  return matches(line, row);
}

}  // namespace

core::Recognition plaintext_recognition() {
  return {.bid = bid_for_drawing,
          .confirms_named_format = is_ordinary_row,
          .starts_pattern = is_name_line,
          .is_cells = is_live_row};
}

core::Recognition grid_recognition() {
  return {.bid = bid_for_drawing, .confirms_named_format = is_ordinary_row};
}

}  // namespace lifesax::formats
