// A line of RLE: a directive, the header, or tokens of the body.
#pragma once

#include "grammar/common.hpp"

namespace lifesax::grammar::rle {

// What the rules below emit or ask.
struct RuleLine {};  // (Text)
struct Position {};  // (Integer, Integer)
struct BadPosition {};
struct HeaderLine {};
struct Field {};  // (Text key, Text value)
struct BodyLine {};

struct Runs {};   // (Text)
struct Count {};  // (Text): digits, which go on from any just before
struct Dead {};   // (Text), as are all the tags
struct Live {};
struct NextRow {};
struct Bang {};
struct OddDead {};
struct OddLive {};
struct Prefix {};  // the first letter of a state from 25 up
struct State {};
struct HalfSpace {};  // the first byte of a no-break space that a piece's end cuts in two
struct BadCell {};

struct BetweenTokens {};  // condition: no count or prefix is waiting for its tag
struct TwoStates {};      // condition

inline constexpr auto whole = when<WholeLine>;

inline constexpr auto pos_key = keyword("pos") >> indent >> '=' >> indent;
inline constexpr auto extended = keyword("#cxrle") >> *(any - pos_key) >> pos_key;
inline constexpr auto corner = integer >> indent >> ',' >> indent >> integer >> (gap | eoi);

inline constexpr auto extended_position =
    (whole >> extended >> corner)[emit<Position>] | extended[emit<BadPosition>];

inline constexpr auto directive_line =
    extended_position                                                               //
    | description[emit<Comment>] | comment[emit<Comment>]                           //
    | author[emit<Author>]                                                          //
    | (directive("n") >> trimmed)[emit<Name>]                                       //
    | (whole >> (directive("p") | directive("r")) >> two_integers)[emit<Position>]  //
    | (whole >> directive("r") >> !end_of_line >> trimmed)[emit<RuleLine>]          //
    | (directive("p") | !whole >> directive("r"))[emit<BadPosition>]                //
    | lit('#')[emit<UnknownDirective>];

// A value ends where the next key starts, since a rule may hold commas: `B3/S23:T20,20`.
inline constexpr auto separator = +(space | ',');
inline constexpr auto key = text(letter >> *(letter | digit | '_')) >> indent >> '=';
inline constexpr auto value = text(*(separator >> !(omit[key] | eoi) | +(any - (space | ','))));
inline constexpr auto field = (key >> indent >> value)[emit<Field>];
inline constexpr auto header = indent >> field % separator;
inline constexpr auto size = -lit('+') >> natural >> eoi;
// 2^64: the one true size that does not fit.
inline constexpr auto whole_plane = lit("18446744073709551616") >> eoi;

inline constexpr auto two_state_tag = text(lit('B'))[emit<OddDead>] | text(letter)[emit<OddLive>];
inline constexpr auto many_state_tag =
    text(x3::char_('A', 'X'))[emit<State>] | text(x3::char_('p', 'y'))[emit<Prefix>];

inline constexpr auto slow_token = text(+digit)[emit<Count>]                    //
                                   | text(lit('b') | '.')[emit<Dead>]           //
                                   | text(lit('o'))[emit<Live>]                 //
                                   | (text(lit('!')) >> trimmed)[emit<Bang>]    //
                                   | +(space | '\v' | '\f')                     //
                                   | when<TwoStates> >> two_state_tag           //
                                   | !when<TwoStates> >> many_state_tag         //
                                   | text(lit('\xC2') >> eoi)[emit<HalfSpace>]  //
                                   | text(any)[emit<BadCell>];

inline constexpr auto token =
    text(lit('$'))[emit<NextRow>]                                                        //
    | (when<BetweenTokens> >> &(digit | 'b' | 'o') >> short_runs('o', 'b'))[emit<Runs>]  //
    | rarely(slow_token);

// Also the later pieces of a long line.
inline constexpr auto body = *(!eoi >> token);
inline constexpr auto other_half_space = lit('\xA0');

inline constexpr auto line = indent >> &lit('#') >> rarely(directive_line)      //
                             | (when<AboveHeader> >> trimmed)[emit<StrayText>]  //
                             | rle_header_start[emit<HeaderLine>]               //
                             | x3::eps[emit<BodyLine>] >> body;

// After the `!`.
inline constexpr auto trailing_line = indent >> (description[emit<Comment>] |
                                                 comment[emit<Comment>] | rest[emit<Comment>]);

}  // namespace lifesax::grammar::rle
