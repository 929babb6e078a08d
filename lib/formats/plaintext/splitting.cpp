// How the rows of a drawing are told from the text around it.
#include "formats/plaintext/format.hpp"
#include "grammar/grammar.hpp"

#include <algorithm>

namespace lifesax::formats {
namespace {

using core::Likeness;

bool is_cell(char byte) { return byte == '.' || byte == 'O' || byte == '*' || byte == 'o'; }
bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

bool has_live_cell(std::string_view line) {
  return line.find_first_of("*Oo") != std::string_view::npos;
}

bool is_distinct(std::string_view line) {
  return line.find('O') != std::string_view::npos ||
         (line.find('.') != std::string_view::npos && has_live_cell(line));
}

namespace drawn {

using namespace grammar;

inline constexpr auto live = one_of("O*o");
inline constexpr auto cell = live | '.';
inline constexpr auto end_of_word = space | eoi;
// These have a live cell, and at least one more.
inline constexpr auto cells = +lit('.') >> live >> *cell | live >> +cell;
inline constexpr auto spaced_cells = +cell >> gap >> +cell >> end_of_word;
inline constexpr auto cell_and_remark = live >> (lit("  ") | '\t' | " (" | " <" | " #");

inline constexpr auto row = indent >> +cell >> eoi;
// A remark may touch its row, as in `.O.<-`.
inline constexpr auto row_and_more = indent >>
                                     (cells >> end_of_word | &(cell >> cell >> cell) >> cells |
                                      &(*(lit('.') | ' ') >> live) >> spaced_cells |
                                      cell_and_remark);
inline constexpr auto bullet = indent >> +cell >> end_of_word;
inline constexpr auto frame_of_comment = indent >> ('/' >> +cell | +cell >> '/') >> end_of_word;
inline constexpr auto labelled_row = *(any - (space >> cells >> end_of_word)) >> space;

}  // namespace drawn

bool is_row(std::string_view line) {
  return grammar::is_usual_row(line) || grammar::matches(line, drawn::row);
}

// A word such as `too` or `good` has no more cells than a damaged row may have.
bool is_mostly_cells(std::string_view line) {
  const auto cells = std::count_if(line.begin(), line.end(), is_cell);
  const auto others = std::ssize(line) - cells - std::count_if(line.begin(), line.end(), is_blank);
  return cells > others &&
         (others == 0 || is_distinct(line) || line.find('o') == std::string_view::npos);
}

Likeness likeness_to_a_row(std::string_view line) {
  using grammar::matches;
  if (is_row(line)) return Likeness::cells;
  if (matches(line, drawn::row_and_more) || is_mostly_cells(line)) return Likeness::clear;
  return matches(line, drawn::bullet | drawn::frame_of_comment | drawn::labelled_row)
             ? Likeness::faint
             : Likeness::none;
}

}  // namespace

core::Splitting grid_splitting() {
  return {.role = core::Splitting::Role::drawing,
          .likeness = likeness_to_a_row,
          .is_spelled_as_cells = is_row,
          .has_live_cell = has_live_cell,
          .is_distinct = is_distinct};
}

}  // namespace lifesax::formats
