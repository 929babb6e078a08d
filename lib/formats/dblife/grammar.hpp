// A line of dblife: a description, a move of the corner, or a row.
#pragma once

#include "grammar/run_tokens.hpp"

namespace lifesax::grammar::dblife {

// The rules below emit these tags to their reader.
struct Moves {};    // (Text): any number of `move`
struct Steps {};    // (Natural): for the Move that follows
struct Move {};     // (Text): its direction
struct RowLine {};  // (Text): `tokens`, as are the later pieces of a long row

using namespace runs;

inline constexpr auto direction = one_of("hjkl");
inline constexpr auto moves = text(*(*digit >> direction)) >> "@!" >> eoi;
inline constexpr auto move = -natural[emit<Steps>] >> text(direction)[emit<Move>];

inline constexpr auto sound_row = +(*digit >> one_of(".O")) >> eoi;

inline constexpr auto line = bang_remark                                //
                             | ('#' >> trimmed)[emit<Comment>]          //
                             | (when<WholeLine> >> moves)[emit<Moves>]  //
                             | rest[emit<RowLine>];

inline constexpr auto dead = tag(Meaning::dead, lit('.'));
inline constexpr auto live = tag(Meaning::live, lit('O'));

inline constexpr auto run = -count >> (dead | live);
inline constexpr auto odd_run = -count >> tag(Meaning::live, one_of("o*"));
inline constexpr auto cut_run = count >> tag(Meaning::unfinished, eoi);

inline constexpr auto tokens = *(counted(run)[emit<WholeRun>]      //
                                 | counted(odd_run)[emit<OddRun>]  //
                                 | counted(cut_run)[emit<CutRun>]  //
                                 | counted(bad_run)[emit<WholeRun>]);

}  // namespace lifesax::grammar::dblife
