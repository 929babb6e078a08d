// A line of MCell (`.mcl`).
#pragma once

#include "grammar/run_tokens.hpp"

namespace lifesax::grammar::mcell {

// The rules below emit these tags to their reader, or ask it about them.
struct Signature {};  // (Text)
struct RulePart {};   // (Text)
struct GollyRule {};  // (Text)
struct Board {};      // (Natural, Natural)
struct Wrap {};       // (Natural)
struct BadSetting {};
struct KnownGame {};
struct BodyLine {};  // (Text): `tokens`, as are the later pieces of a long line
struct Prose {};
struct InBody {};  // condition

using OtherSetting = Remark<Description::Kind::setting>;

using namespace runs;

inline constexpr auto whole = when<WholeLine>;

constexpr auto setting(std::string_view name) { return '#' >> keyword(name) >> !letter >> indent; }

inline constexpr auto signature = keyword("#mcell") >> trimmed;

// Under any other game, the rule is none of Golly's, and means nothing without the game's name.
inline constexpr auto game_of_golly =
    (keyword("life") | keyword("generations") | keyword("larger than life")) >> eoi;

inline constexpr auto setting_line =
    (&(setting("game") >> !game_of_golly) >> '#' >> rest)[emit<Comment>] |  //
    (whole >> setting("rule") >> rest)[emit<RulePart>]                      //
    | (whole >> setting("golly") >> rest)[emit<GollyRule>]                  //
    | (setting("board") >> natural >> indent >> one_of("xX") >> indent >> natural >>
       eoi)[emit<Board>]                               //
    | (setting("wrap") >> natural >> eoi)[emit<Wrap>]  //
    |
    (setting("rule") | setting("golly") | setting("board") | setting("wrap"))[emit<BadSetting>]  //
    | setting("game")[emit<KnownGame>]                                                           //
    | (&(setting("speed") | setting("ccolors") | setting("coloring") | setting("palette") |
         setting("div")) >>
       rest)[emit<OtherSetting>];

inline constexpr auto line = indent >>
                             ((keyword("#l") >> !keyword("ife") >> rest)[emit<BodyLine>]  //
                              | signature[emit<Signature>]                                //
                              | setting_line                                              //
                              | (keyword("#d") >> trimmed)[emit<Described>]               //
                              | hash_remark                                               //
                              | lit('#')[emit<UnknownDirective>]                          //
                              | (when<InBody> >> any)[emit<Prose>]                        //
                              | rest[emit<StrayText>]);

inline constexpr scan::ByteRange prefixes{'a', 'j'};
inline constexpr auto prefix = within(prefixes);
inline constexpr auto blank = one_of(" \t");

inline constexpr auto dead = tag(Meaning::dead, lit('.'));
inline constexpr auto state = tag(Meaning::state, -prefix >> state_letter);
inline constexpr auto row_end = tag(Meaning::row_end, lit('$'));

inline constexpr auto run = -count >> (dead | state | row_end);
inline constexpr auto cut_run = !eoi >> -count >>
                                tag(Meaning::unfinished, -prefix >> &(blank | eoi));

inline constexpr auto tokens = *(counted(run)[emit<WholeRun>]      //
                                 | +blank                          //
                                 | counted(cut_run)[emit<CutRun>]  //
                                 | counted(bad_run)[emit<WholeRun>]);

}  // namespace lifesax::grammar::mcell
