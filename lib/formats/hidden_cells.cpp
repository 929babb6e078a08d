#include "formats/hidden_cells.hpp"

#include "formats/rle/alphabet.hpp"

namespace lifesax::formats {
namespace {

namespace hidden {

using namespace grammar;

// These are what a lost line end leaves behind: a blank, a tag, a comma, or an escape.
inline constexpr auto parting = space | one_of("<>,;\"!") | '\\' >> one_of("nr");
inline constexpr auto end_of_word = parting | eoi;

inline constexpr auto live = one_of("O*");
inline constexpr auto drawn = one_of(".O*$");
inline constexpr auto row = *one_of(".$") >> live >> *drawn |
                            +lit('.') >> one_of("oxX") >> *one_of(".oxX");
inline constexpr auto run = *digit >> !rle::alphabet::prefix >> rle::alphabet::cell;
inline constexpr auto row_end = *digit >> rle::alphabet::row_end;
inline constexpr auto runs = +run >> row_end >> *(run | row_end);
inline constexpr auto number = -lit('-') >> +digit;
// Two numbers may be a date or a position, but four are a node or two pairs.
inline constexpr auto numbers = number >> gap >> number >> gap >> number >> gap >> number;
inline constexpr auto word = (row | runs | numbers | lit("#L")) >> end_of_word;

// With nothing in the place of a line end, the rows run on from the last word of the text.
inline constexpr auto joined_rows =
    live >> drawn >> drawn | drawn >> live >> drawn | drawn >> drawn >> live | "*$";

}  // namespace hidden

}  // namespace

bool hides_cells(std::string_view line) {
  using namespace grammar;
  constexpr auto next_word = *(any - hidden::parting) >> +hidden::parting;
  return matches(line, *(!hidden::word >> next_word) >> hidden::word) ||
         matches(line, *(any - hidden::joined_rows) >> hidden::joined_rows);
}

}  // namespace lifesax::formats
