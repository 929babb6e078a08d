// A line of macrocell: a quadtree, with a line for each distinct square.
#pragma once

#include "grammar/grammar.hpp"

namespace lifesax::grammar::macrocell {

// The rules below emit these tags to their reader, or ask it about them.
struct Signature {};        // (Text)
struct RuleLine {};         // (Text)
struct GenerationValue {};  // (Text)
struct BadGeneration {};
struct Numbering {};  // (Text): the program whose numbers the states have
struct Timeline {};   // (Text)
struct Numbers {};    // (Natural level, and four Naturals: its quarters, or at level 1 its states)
struct Leaf {};       // (Text): any number of `leaf_byte`
struct BadNode {};
struct BeforeNodes {};  // condition

struct DeadCell {};  // (Text), as are the other bytes of a leaf
struct LiveCell {};
struct NextRow {};
struct BadCell {};

inline constexpr auto whole = when<WholeLine>;

// Version 1 has the same lines as version 2.
inline constexpr auto signature = "[M" >> one_of("12") >> ']' >> trimmed;
// The program that wrote the file names itself in brackets there.
inline constexpr auto remark_after_signature =
    -('(' >> *(any - ')') >> ')') >> rest[emit<SideRemark>];

// These two rules read the text of a Timeline.
inline constexpr auto count_of_frames = keyword("frames") >> gap >> natural;
inline constexpr auto frame_start = keyword("frame") >> gap >> +digit;
inline constexpr auto root_of_frame = frame_start >> gap >> natural >> eoi;

inline constexpr auto numbering = "#CLL state-numbering " >> text(lit("lifelib") | "golly") >> eoi;

inline constexpr auto directive_line =
    (whole >> numbering)[emit<Numbering>]                                   //
    | description[emit<Comment>] | comment[emit<Comment>]                   //
    | author[emit<Author>]                                                  //
    | (directive("n") >> trimmed)[emit<Name>]                               //
    | (whole >> directive("r") >> !end_of_line >> trimmed)[emit<RuleLine>]  //
    | (whole >> directive("g") >> indent >> text(-one_of("+-") >> +digit) >>
       eoi)[emit<GenerationValue>]                        //
    | directive("g")[emit<BadGeneration>]                 //
    | ('#' >> &keyword("frame") >> rest)[emit<Timeline>]  //
    | lit('#')[emit<UnknownDirective>];

// Golly ignores a sixth number.
inline constexpr auto numbers = natural >> gap >> natural >> gap >> natural >> gap >> natural >>
                                gap >> natural >> -(gap >> +digit) >> end_of_line;

// A line is still a leaf if one byte at its start is damaged.
inline constexpr auto drawn = one_of(".*$");
inline constexpr auto leaf = &(drawn | any >> drawn) >> rest;
inline constexpr auto leaf_byte = text(lit('.'))[emit<DeadCell>] | text(lit('$'))[emit<NextRow>] |
                                  text(lit('*'))[emit<LiveCell>] | text(any)[emit<BadCell>];

// Golly once wrote comments with no marker. They have a word, or else nothing that a node has.
inline constexpr auto words = *(any - (letter >> letter)) >> letter | *(any - digit - drawn) >> eoi;

inline constexpr auto other_line = &lit('#') >> directive_line   //
                                   | signature[emit<Signature>]  //
                                   | ((when<AboveHeader> | when<BeforeNodes> >> &words) >>
                                      rest)[emit<StrayText>]      //
                                   | (whole >> leaf)[emit<Leaf>]  //
                                   | whole >> eoi | x3::eps[emit<BadNode>];

inline constexpr auto line = indent >> ((whole >> !when<AboveHeader> >> numbers)[emit<Numbers>] |
                                        rarely(other_line));

}  // namespace lifesax::grammar::macrocell
