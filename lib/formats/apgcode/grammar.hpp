// An apgcode, such as `xq4_153`: bands of five rows, with a character for each column.
#pragma once

#include "grammar/grammar.hpp"

namespace lifesax::grammar::apgcode {

// The rules below emit these tags to their reader, or ask it about them.
struct CodeLine {};    // (Text): any number of `token`, as are the later pieces of a long code
struct Population {};  // (Natural)
struct Column {};      // (Text), as are all the tokens
struct ShortGap {};
struct LongGapStart {};
struct LongGapSize {};
struct NextBand {};
struct BadCell {};
struct InLongGap {};  // condition: a `y` waits for its size

inline constexpr auto base36 = digit | omit[x3::char_('a', 'z')];

// A still life, an oscillator or a spaceship, and its population or period.
inline constexpr auto prefix = indent >> 'x' >> one_of("spq") >> +digit >> '_';

// Names of patterns that grow, or were not identified, or were too large to encode.
inline constexpr auto code_without_cells = indent >> ("yl" >> +digit >> '_' | lit("zz_") | "ov_" |
                                                      "PATHOLOGICAL" | "methuselah_" | "messless_" |
                                                      "megasized_") >>
                                           *(letter | digit | '_') >> eoi;

// Each further `_` starts another layer of bits, which together make a cell's state.
inline constexpr auto code_with_layers = prefix >> *base36 >> '_' >> *(base36 | '_') >> eoi;

inline constexpr auto still_life_size = indent >> "xs" >> natural[emit<Population>] >> '_';

inline constexpr auto line = hash_remark | bang_remark | (-prefix >> rest)[emit<CodeLine>];

inline constexpr auto token = (when<InLongGap> >> text(base36))[emit<LongGapSize>]  //
                              | text(one_of("wx"))[emit<ShortGap>]                  //
                              | text(lit('y'))[emit<LongGapStart>]                  //
                              | text(lit('z'))[emit<NextBand>]                      //
                              | text(base36)[emit<Column>]                          //
                              | text(any)[emit<BadCell>];

}  // namespace lifesax::grammar::apgcode
