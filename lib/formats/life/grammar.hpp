// A line of Life 1.05, Life 1.06 or Xlife. Real files mix them, so one grammar reads all three.
#pragma once

#include "grammar/grammar.hpp"

namespace lifesax::grammar::life {

// The rules below emit these tags to their reader, or ask it about them.
struct Directive {};    // comes before the action of any `#` line but a sound `#P`
struct VersionLine {};  // (Text)
struct ConwayRule {};
struct RuleLine {};  // (Text)
struct Position {};  // (Integer, Integer)
struct BarePosition {};
struct BadPosition {};
struct Section {};  // (Integer, Integer), or nothing for no shift
struct BadSection {};
struct Include {};
struct Pair {};  // (Integer, Integer)
struct BadPair {};
struct RowLine {};               // (Cells)
struct ExpectingCoordinates {};  // condition

inline constexpr auto whole = when<WholeLine>;

inline constexpr auto version = keyword("#life") >> indent >> &digit >> rest;
inline constexpr auto remark_after_version = +(any - space) >> rest[emit<SideRemark>];

inline constexpr auto position = (whole >> directive("p") >> two_integers)[emit<Position>];

inline constexpr auto other_directive =
    (when<ExpectingCoordinates> >> spreadsheet_error)[emit<BadPair>]              //
    | (keyword("#cname:") >> trimmed)[emit<Name>]                                 //
    | hash_remark                                                                 //
    | version[emit<VersionLine>]                                                  //
    | (whole >> directive("n"))[emit<ConwayRule>]                                 //
    | (directive("n") >> trimmed)[emit<Name>]                                     //
    | (whole >> directive("p") >> end_of_line)[emit<BarePosition>]                //
    | directive("p")[emit<BadPosition>]                                           //
    | (whole >> (directive("a") | directive("r")) >> end_of_line)[emit<Section>]  //
    | (whole >> directive("r") >> two_integers)[emit<Section>]                    //
    | (whole >> directive("r") >> trimmed)[emit<RuleLine>]                        //
    | directive("r")[emit<BadSection>]                                            //
    | (directive("i") | directive("b"))[emit<Include>]                            //
    | lit('#')[emit<UnknownDirective>];

// These rules find a `#Life` line that has lost its line end. After its number come cells or a
// directive, which belong on the lines below.
inline constexpr auto swallowed = '*' | directive("p") | directive("r");
inline constexpr auto version_with_cells = +(digit | '.') >> (indent >> omit[integer] >>
                                                                  (eoi | gap >> omit[integer]) |
                                                              *(any - swallowed) >> swallowed);

inline constexpr auto pair = (whole >> two_integers)[emit<Pair>];
inline constexpr auto row = (&(lit('.') | '*') >> cells('*', '.'))[emit<RowLine>];

// Whatever else a line holds; the later pieces of a long row too.
inline constexpr auto damaged_row = cells_or_damage('*', '.')[emit<RowLine>];

inline constexpr auto other_line = (&lit('#'))[emit<Directive>] >> other_directive  //
                                   | (when<AboveHeader> >> !only_cells >>
                                      trimmed)[emit<StrayText>]  //
                                   | (when<ExpectingCoordinates> |
                                      omit[two_integers])[emit<BadPair>]  //
                                   | damaged_row;

inline constexpr auto line = row | pair | position | rarely(other_line);

}  // namespace lifesax::grammar::life
