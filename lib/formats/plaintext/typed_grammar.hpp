// A grid as people type it, or as a spreadsheet or NumPy saves it.
#pragma once

#include "formats/plaintext/grammar.hpp"

namespace lifesax::grammar::typed_grid {

// The rules below emit these tags to their reader, or ask it about them.
struct RowLine {
};  // any number of `dense_token` or `parted_token`, as are a long row's later pieces
struct LiveCells {};  // (Text), as are all the tokens
struct DeadCells {};
struct BadCell {};
struct ValuePart {};  // all of a value, unless the end of a piece cuts it
struct Divider {};
struct HashesAreCells {};  // condition

inline constexpr auto live_character = one_of("1#XxOo*");
inline constexpr auto dead_character = one_of("0.-");

inline constexpr auto line = spreadsheet_error[emit<RowLine>]                               //
                             | !when<HashesAreCells> >> (grid::second_name | grid::remark)  //
                             | (when<AboveHeader> >> trimmed)[emit<StrayText>]              //
                             | x3::eps[emit<RowLine>];

// A dense row has nothing between its cells.
inline constexpr auto dense_token = text(+live_character)[emit<LiveCells>]            //
                                    | text(+(dead_character | ' '))[emit<DeadCells>]  //
                                    | text(any)[emit<BadCell>];

// A parted row has a divider between its cells. Quotes and brackets say nothing, as in `[[0, 1],
// ["1", "0"]]`, and nor does the semicolon that ends such an array in a program.
inline constexpr auto end_of_statement = one_of("])}") >> ';' >> eoi;
inline constexpr auto wrapping = end_of_statement | one_of(" \t\"[](){}");
constexpr auto parted_token(char divider) {
  return text(lit(divider))[emit<Divider>] | wrapping |
         text(+(any - wrapping - lit(divider)))[emit<ValuePart>];
}

// A value may have a fraction of zero, as in `1.0` or `1.000000000000000000e+00`.
inline constexpr auto no_fraction = -(one_of(".,") >> *lit('0')) >>
                                    -(one_of("eE") >> '+' >> +lit('0'));
inline constexpr auto live_value = ('1' >> no_fraction | keyword("true") | live_character) >> eoi;
inline constexpr auto dead_value = ('0' >> no_fraction | keyword("false") | dead_character) >> eoi;

// A title is a line with a letter that no cell or value has.
inline constexpr auto title = *(any - (letter - one_of("oOxXeEtrufalsTRUFALS"))) >> any;

}  // namespace lifesax::grammar::typed_grid
