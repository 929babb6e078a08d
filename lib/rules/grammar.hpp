// The syntax of a rule, in each family and each spelling.
#pragma once

#include "grammar/grammar.hpp"

#include <lifesax/rule.hpp>

#include <boost/spirit/home/x3/directive/repeat.hpp>
#include <boost/spirit/home/x3/numeric/uint.hpp>

namespace lifesax::rules::syntax {

using namespace grammar;

// The rules below emit these tags to their reader.
struct BirthFirst {};     // (Text births, Text survivals, Text neighbourhood)
struct SurvivalFirst {};  // (Text survivals, Text births, Text neighbourhood)
struct Conway {};
struct Wolfram {};  // (Text number)
struct Map {};      // (Text base64, Text count of states or nothing)
// (Text range, Text count of states, Text middle, Text survivals, Text births, Text neighbourhood).
// HROT has no middle, and a neighbourhood comes with its `,N`.
struct LargerThanLife {};
struct FiveNumbers {};  // (Text range, Text births, Text survivals), each pair with its comma
template <RuleFamily>
struct Marked {};  // (Text base)

// Generations comes in these orders. Each has (Text, Text, Text, Text neighbourhood).
struct BirthsSurvivalsStates {};
struct SurvivalsBirthsStates {};
struct StatesBirthsSurvivals {};

struct Topology {};  // (Text)
struct Side {};      // (std::uint64_t): the width, and then any height
struct Twist {};
struct Shift {};  // (Text): a sign and digits

inline constexpr auto nothing = text(x3::eps);
inline constexpr auto number = text(+digit);
inline constexpr auto slash = indent >> (lit('/') | '_') >> indent;
inline constexpr auto divider = slash | indent;
inline constexpr auto end_of_word = -lit(',') >> (eoi | gap);
inline constexpr auto end_of_name = &(':' | end_of_word);
inline constexpr auto neighbourhood = text(-one_of("HhVv")) >> end_of_name;

// This takes any digits and letters, so that a slip in them is still seen as births and survivals.
// A `g` is no such slip, since it starts a count of states.
inline constexpr auto neighbour_letter = one_of("acdefijklmnopqrtuwxyz-ACEIJKNQRTWYZ");
inline constexpr auto counts = text(*(digit >> *neighbour_letter));
inline constexpr auto birth = keyword("b") >> counts;
inline constexpr auto survival = keyword("s") >> counts;

// Golly tells the two lists by either letter, and with none takes the survivals to come first.
inline constexpr auto survivals_slash_births = -keyword("s") >> counts >> slash >>
                                               -keyword("b") >> counts;

inline constexpr auto life_like =
    (birth >> divider >> survival >> neighbourhood)[emit<BirthFirst>]       //
    | (birth >> slash >> counts >> neighbourhood)[emit<BirthFirst>]         //
    | (birth >> nothing >> neighbourhood)[emit<BirthFirst>]                 //
    | (counts >> slash >> survival >> neighbourhood)[emit<BirthFirst>]      //
    | (survival >> divider >> birth >> neighbourhood)[emit<SurvivalFirst>]  //
    | (survivals_slash_births >> neighbourhood)[emit<SurvivalFirst>]        //
    | (survival >> nothing >> neighbourhood)[emit<SurvivalFirst>];

// The count of states ends Golly's spellings, as in `345/2/4`, and LifeViewer's `B2/S345/C4`.
// Catagolue has `g4b2s345`, and some files `b2s345g4`.
inline constexpr auto last_count =
    (slash >> -one_of("CcGg") | one_of("Gg")) >> number >> neighbourhood;
inline constexpr auto generations =
    (birth >> divider >> survival >> last_count)[emit<BirthsSurvivalsStates>]   //
    | (birth >> slash >> counts >> last_count)[emit<BirthsSurvivalsStates>]     //
    | (counts >> slash >> survival >> last_count)[emit<BirthsSurvivalsStates>]  //
    | (survivals_slash_births >> last_count)[emit<SurvivalsBirthsStates>]       //
    | (keyword("g") >> number >> -slash >> birth >> -slash >> survival >>
       neighbourhood)[emit<StatesBirthsSurvivals>];

// A slash is a character of base64, so only the length tells where a MAP's table ends.
constexpr auto map_of(int characters) {
  return (keyword("map") >> text(x3::repeat(characters)[letter | digit | one_of("+/")]) >>
          -lit("==") >> text(-('/' >> +digit)) >> end_of_name)[emit<Map>];
}

// MCell's rules in one dimension start alike, but have an M and no ranges.
inline constexpr auto dotted_range = +digit >> ".." >> +digit;
inline constexpr auto ranges = -((+digit >> -((lit("..") | '-') >> +digit)) % ',');
inline constexpr auto ending_of_marks =
    (keyword("history") | keyword("super") | keyword("investigator")) >> end_of_name;
inline constexpr auto wide_neighbourhood =
    text(-(keyword(",n") >> +(any - ':' - end_of_word - ending_of_marks))) >> end_of_name;
inline constexpr auto range_and_states = keyword("r") >> number >> keyword(",c") >> number;
inline constexpr auto two_numbers = text(+digit >> ',' >> +digit);
inline constexpr auto larger_than_life =
    (range_and_states >> keyword(",m") >> text(digit) >> keyword(",s") >> text(dotted_range) >>
     keyword(",b") >> text(dotted_range) >> wide_neighbourhood)[emit<LargerThanLife>]  //
    | (range_and_states >> nothing >> keyword(",s") >> text(ranges) >> keyword(",b") >>
       text(ranges) >> wide_neighbourhood)[emit<LargerThanLife>]  //
    | (number >> ',' >> two_numbers >> ',' >> two_numbers >> end_of_name)[emit<FiveNumbers>];

// What follows one of these, after a blank, is a remark.
inline constexpr auto rule_of_numbers = generations | life_like | map_of(86) | map_of(22) |
                                        map_of(6) | larger_than_life |
                                        (keyword("w") >> number >> end_of_name)[emit<Wolfram>];

// A name may have several words. It ends at a comma or a remark in brackets, or with its grid.
inline constexpr auto word = *(any - end_of_word);
inline constexpr auto plain_word = +(any - one_of(":/,") - end_of_word) >> &gap;
inline constexpr auto words = !digit >> *(plain_word >> gap >> !(one_of("([{,") | eoi)) >> word;

template <RuleFamily family>
constexpr auto marked_by(std::string_view ending) {
  const auto last = keyword(ending) >> &(eoi | ':');
  return (text(+(any - last - ':')) >> last)[emit<Marked<family>>];
}

inline constexpr auto known_name =
    (keyword("life") >> (eoi | ':'))[emit<Conway>] | marked_by<RuleFamily::history>("history") |
    marked_by<RuleFamily::super>("super") | marked_by<RuleFamily::investigator>("investigator");

// These are whole names of rules that Golly lacks, and that we take for names. LifeViewer has the
// first four, and lifelib the last.
inline constexpr auto lists = &(*(any - digit) >> digit) >> +(digit | one_of("BSXYZCGbsxyzcg/_"));
inline constexpr auto triangular = lists >> keyword("l") >> -one_of("EVIOBReviobr") >> eoi;
inline constexpr auto tripod = lists >> keyword("ht") >> eoi;
inline constexpr auto block_table = x3::repeat(15)[+digit >> one_of(",;")] >> +digit >> eoi;
inline constexpr auto margolus = keyword("m") >> -(-keyword("s,") >> keyword("d")) >> block_table;
inline constexpr auto partitioned = keyword("2pca4,") >> block_table;
inline constexpr auto of_lifelib = -(keyword("g") >> +digit) >> keyword("r") >> +digit >>
                                   keyword("b") >> *(digit | one_of("abcdeft")) >> keyword("s") >>
                                   *(digit | letter) >> eoi;

// A `*` marks the twisted edges of a Klein bottle, and a signed number shifts a pair of edges.
inline constexpr auto side = x3::uint64[emit<Side>] >> -lit('*')[emit<Twist>] >>
                             -text(one_of("+-") >> +digit)[emit<Shift>];
inline constexpr auto grid_suffix = ':' >> text(one_of("PTKCSptkcs"))[emit<Topology>] >> side >>
                                    -(',' >> -side) >> eoi;

}  // namespace lifesax::rules::syntax
