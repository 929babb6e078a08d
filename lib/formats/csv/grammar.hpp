// A line of a list of pairs, such as `3,4`, `3;4` or `(3, 4)`.
#pragma once

#include "grammar/grammar.hpp"

namespace lifesax::grammar::csv {

// The rules below emit these tags to their reader, or ask it about them.
struct Pair {};       // (Text, Text)
struct Heading {};    // (Text)
struct RowsFirst {};  // (Text): a heading that puts y before x
struct Nothing {};
struct BadPair {};

// Spreadsheets and NumPy may write a whole number as `3.0` or `3.000e+00`.
inline constexpr auto number =
    text(-one_of("+-") >> +digit >> -('.' >> *digit) >> -(one_of("eE") >> -lit('+') >> +digit));

inline constexpr auto opening = *(space | one_of("([{\""));
inline constexpr auto closing = *(space | one_of(")]}\",;")) >> eoi;
inline constexpr auto divider = -lit('"') >> (indent >> one_of(",;") >> indent | gap) >> -lit('"');

inline constexpr auto pair = opening >> number >> divider >> number >> closing;
inline constexpr auto nothing = opening >> closing;

inline constexpr auto heading = opening >> keyword("x") >> divider >> keyword("y") >> closing;
inline constexpr auto rows_first = opening >> (keyword("y") | keyword("row")) >> divider >>
                                   (keyword("x") | keyword("col") >> -keyword("umn")) >> closing;

inline constexpr auto whole = when<WholeLine>;

inline constexpr auto line = (whole >> pair)[emit<Pair>]                        //
                             | spreadsheet_error[emit<BadPair>]                 //
                             | hash_remark | bang_remark                        //
                             | lit('#')[emit<UnknownDirective>]                 //
                             | (whole >> nothing)[emit<Nothing>]                //
                             | text(heading)[emit<Heading>]                     //
                             | text(rows_first)[emit<RowsFirst>]                //
                             | (when<AboveHeader> >> trimmed)[emit<StrayText>]  //
                             | x3::eps[emit<BadPair>];

}  // namespace lifesax::grammar::csv
