// A line of RLE: a directive, the header, or tokens of the body.
#pragma once

#include "formats/rle/alphabet.hpp"

namespace lifesax::grammar::rle {

// The rules below emit these tags to their reader, or ask it about them.
struct RuleLine {};  // (Text)
struct Position {};  // (Integer, Integer)
struct BadPosition {};
struct GenerationValue {};  // (Text)
struct BadGeneration {};
struct HeaderLine {};
struct Field {};     // (Text key, Text value)
struct BodyLine {};  // (Text): any number of `token`, as are the later pieces of a long line
struct Word {};
struct Prose {};
struct DefinitionStart {};

struct Bang {};        // (Text, Text, Text): any count, the `!`, and what follows it
struct TwoStates {};   // condition
struct BIsDead {};     // condition: the capital letter is the same as `b`
struct HasBlank {};    // condition: prose is worth looking for
struct MoreToCome {};  // condition: the line has another piece

using namespace runs;

inline constexpr auto whole = when<WholeLine>;

// Golly's `#CXRLE Pos=1,2 Gen=3` may have either key, or both in any order.
constexpr auto extended_key(std::string_view name) {
  const auto named = keyword(name) >> indent >> '=' >> indent;
  return keyword("#cxrle") >> *(any - named) >> named;
}

inline constexpr auto end_of_value = gap | eoi;
inline constexpr auto corner = integer >> indent >> ',' >> indent >> integer >> end_of_value;
inline constexpr auto steps = text(-one_of("+-") >> +digit) >> end_of_value;

inline constexpr auto extended_position = (whole >> extended_key("pos") >> corner)[emit<Position>] |
                                          extended_key("pos")[emit<BadPosition>];
inline constexpr auto extended_generation =
    (whole >> extended_key("gen") >> steps)[emit<GenerationValue>] |
    extended_key("gen")[emit<BadGeneration>];
inline constexpr auto equals = indent >> '=' >> indent;
inline constexpr auto other_keys =
    whole >> keyword("#cxrle") >> indent >>
    *(keyword("pos") >> equals >> omit[corner] | keyword("gen") >> equals >> omit[steps]) >> rest;
inline constexpr auto extended = &keyword("#cxrle") >>
                                 rarely(&(&extended_position >> -extended_generation |
                                          extended_generation) >>
                                        -other_keys[emit<SideRemark>]);

// CAViewer gives the weights of a neighbourhood in `#R` lines of three or more integers.
inline constexpr auto weight = -one_of("+-") >> +digit;
inline constexpr auto weights = indent >> weight >> gap >> weight >>
                                +(gap >> weight) >> end_of_line;

inline constexpr auto directive_line =
    extended                                                                        //
    | description[emit<Comment>] | comment[emit<Comment>]                           //
    | author[emit<Author>]                                                          //
    | (directive("n") >> trimmed)[emit<Name>]                                       //
    | (whole >> (directive("p") | directive("r")) >> two_integers)[emit<Position>]  //
    | (whole >> directive("r") >> weights)[emit<UnknownDirective>]                  //
    | (whole >> directive("r") >> !end_of_line >> trimmed)[emit<RuleLine>]          //
    | (directive("p") | !whole >> directive("r"))[emit<BadPosition>]                //
    | lit('#')[emit<UnknownDirective>];

// A value ends where the next key starts, since a rule may hold commas: `B3/S23:T20,20`.
inline constexpr auto separator = +(space | ',');
inline constexpr auto key = text(letter >> *(letter | digit | '_')) >> indent >> '=';
constexpr auto value_of(auto byte) {
  return text(*(separator >> !(omit[key] | eoi) | +(byte - (space | ','))));
}
// The rule is still found where a size or the comma after it is lost, as in `y = rule = B36/S23`.
inline constexpr auto rule_key = keyword("rule") >> indent >> '=';
inline constexpr auto field = (&rule_key >> key >> indent >> value_of(any))[emit<Field>] |
                              (key >> indent >> value_of(any - rule_key))[emit<Field>];
inline constexpr auto header_start = indent >> keyword("x") >> indent >> '=';
inline constexpr auto header = indent >> field % -separator;
inline constexpr auto size = -lit('+') >> natural >> eoi;
inline constexpr auto negative_size = '-' >> +digit >> eoi;
// 2^64: the one true size that does not fit.
inline constexpr auto whole_plane = lit("18446744073709551616") >> eoi;

// The body is a series of runs, up to a `!`.
inline constexpr auto many_states = !when<TwoStates>;
inline constexpr auto prefix = many_states >> alphabet::prefix;

inline constexpr auto dead = tag(Meaning::dead, lit(alphabet::dead) | alphabet::dot);
inline constexpr auto live = tag(Meaning::live, lit(alphabet::live));
inline constexpr auto state = tag(Meaning::state, many_states >> -prefix >> state_letter);
inline constexpr auto row_end = tag(Meaning::row_end, lit(alphabet::row_end));

inline constexpr auto run = -count >> (dead | live | state | row_end);
inline constexpr auto end_of_body = text(*digit) >> text(lit(alphabet::end)) >> trimmed;
inline constexpr auto blank = space | '\v' | '\f';

// Golly reads these letters too. With no state's letter after it, an `x` or a `y` is a live cell.
inline constexpr auto odd_live_letter = one_of("OAxyz");
inline constexpr auto lone_prefix = one_of("xy") >> !(when<MoreToCome> >> eoi);
inline constexpr auto odd_dead = tag(Meaning::dead, when<TwoStates> >> when<BIsDead> >> 'B');
inline constexpr auto odd_live =
    tag(Meaning::live, when<TwoStates> >> odd_live_letter | lone_prefix | 'z');
inline constexpr auto odd_run = -count >> (odd_dead | odd_live);

inline constexpr auto cut_run = !eoi >> -count >>
                                tag(Meaning::unfinished, -prefix >> &(blank | eoi));

inline constexpr auto token = counted(run)[emit<WholeRun>]      //
                              | end_of_body[emit<Bang>]         //
                              | +blank                          //
                              | counted(odd_run)[emit<OddRun>]  //
                              | counted(cut_run)[emit<CutRun>]  //
                              | counted(bad_run)[emit<WholeRun>];

// The letters that mean something under the rule in force.
inline constexpr auto cell_letter = alphabet::two_state_cell |
                                    when<TwoStates> >> ('B' | odd_live_letter) |
                                    many_states >> (state_letter | alphabet::prefix | 'z');

// Words have two foreign letters before any `!`, which one bad byte cannot give. They also have an
// inner blank, or else no count and no `$`.
constexpr auto two_of(auto foreign) {
  const auto next = *(any - alphabet::end - foreign) >> foreign;
  return next >> next;
}
inline constexpr auto foreign_letter = !cell_letter >> letter;
inline constexpr auto sign = lit(alphabet::row_end) | alphabet::end;
inline constexpr auto inner_blank = +(any - space - alphabet::end) >> gap >> (any - alphabet::end);
inline constexpr auto without_signs = *(any - digit - sign) >> (alphabet::end | eoi);
inline constexpr auto prose = indent >> &inner_blank >> two_of(foreign_letter);
inline constexpr auto one_word = &without_signs >> two_of(foreign_letter);

inline constexpr auto line = indent >> &lit('#') >> rarely(directive_line)      //
                             | (when<AboveHeader> >> trimmed)[emit<StrayText>]  //
                             | header_start[emit<HeaderLine>]                   //
                             | (when<HasBlank> >> prose)[emit<Prose>]           //
                             | one_word[emit<Word>]                             //
                             | rest[emit<BodyLine>];

// These rules tell whether the text after a header's value is cells, whose line end was lost, and
// not a remark.
inline constexpr auto token_byte = digit | cell_letter | alphabet::dot | alphabet::row_end | space;
inline constexpr auto sign_of_cells = sign | digit >> (cell_letter | alphabet::dot);
inline constexpr auto joined_body = &(*token_byte >> (alphabet::end | eoi)) >>
                                    (+alphabet::two_state_cell >> eoi |
                                     *(any - sign_of_cells) >> sign_of_cells);
// With no blank between, the digits of the rule run into those of the first count.
inline constexpr auto rule_before_cells = text(keyword("b") >> *digit >> keyword("/s") >> *digit) >>
                                          &(alphabet::two_state_cell | alphabet::row_end);
inline constexpr auto usual_rule = keyword("b3/s23") >> eoi;

// Programs write the rule in just this way, which leaves no room for cells or a remark.
inline constexpr auto plain_rule = ", rule = " >> &(+(letter | digit | one_of("/-_")) >> eoi) >>
                                   !omit[rule_before_cells] >> rest;

// This rule reads the lines after the `!`.
inline constexpr auto trailing_line = ("@RULE" >> end_of_value)[emit<DefinitionStart>] |
                                      indent >> (description[emit<Comment>] |
                                                 comment[emit<Comment>] | rest[emit<Comment>]);

}  // namespace lifesax::grammar::rle
