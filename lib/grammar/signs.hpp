// What a line near the top of a file says about its format.
#pragma once

#include "grammar/common.hpp"

#include <boost/spirit/home/x3/directive/repeat.hpp>

namespace lifesax::grammar::signs {

// What the rules below emit.
struct VersionLine {};  // (Text)
struct RleHeader {};
struct Macrocell {};
struct MCell {};
struct BlockDirective {};
struct SectionDirective {};
struct OtherDirective {};
struct Content {};

inline constexpr auto line =
    version[emit<VersionLine>]                                                    //
    | rle_header_start[emit<RleHeader>]                                           //
    | lit("[M2]")[emit<Macrocell>]                                                //
    | keyword("#mcell")[emit<MCell>]                                              //
    | (directive("p") | directive("i") | directive("b"))[emit<BlockDirective>]    //
    | ((directive("r") | directive("a")) >> end_of_line)[emit<SectionDirective>]  //
    | lit('#')[emit<OtherDirective>]                                              //
    | x3::eps[emit<Content>];

// For the first line of content.
inline constexpr auto dblife = *(digit | 'h' | 'j' | 'k' | 'l') >> "@!" >> eoi;

// For the first line of the file.
inline constexpr auto nul = lit('\0');
inline constexpr auto utf16 = lit('\xFF') >> '\xFE' | lit('\xFE') >> '\xFF'  //
                              | (any - nul) >> nul >> (any - nul) >> nul     //
                              | nul >> (any - nul) >> nul >> (any - nul);
inline constexpr auto zip = lit("PK\x03\x04") | "PK\x05\x06";
inline constexpr auto tar = x3::repeat(257)[any] >> "ustar" >> (nul | "  " >> nul);
inline constexpr auto rle_3d = "3D" >> gap >> "version=";
inline constexpr auto gzip = lit('\x1F') >> '\x8B';

// RLE with no header: lines of these, until one that goes on to a `$` or `!`.
inline constexpr auto bare_run = digit | 'b' | 'o';
inline constexpr auto runs_so_far = *(bare_run | space) >> eoi;
inline constexpr auto runs_to_row_end = *(bare_run | space) >> (lit('$') | '!');
inline constexpr auto starts_with_run = indent >> *lit('$') >> bare_run;

// A line below the end of one pattern that can only belong to another.
inline constexpr auto drawn_row = *lit('.') >> +one_of("*O") >> '.' >> *one_of(".*O") >> eoi;
inline constexpr auto row_of_runs = *bare_run >> '$' >> +bare_run >> *(bare_run | '$') >>
                                    ('!' | eoi);
inline constexpr auto another_pattern = rle_header_start | omit[version] | keyword("#cxrle") |
                                        directive("p") >> omit[two_integers] | "[M2]" |
                                        keyword("#mcell") |
                                        keyword("!name:") | omit[two_integers] | drawn_row
                                        | row_of_runs;

}  // namespace lifesax::grammar::signs
