// How the text around a pattern is spelled: margins, fences, breaks, arrays and Git's
// conflicts.
#pragma once

#include "grammar/grammar.hpp"

#include <boost/spirit/home/x3/directive/repeat.hpp>

namespace lifesax::grammar::host {

// A dot is a cell, a double quote opens a string that needs decoding, and brackets open tags and
// arrays, so none of those is punctuation here. A star is a cell too, unless a blank follows it.
inline constexpr auto punctuation = one_of(">+-|/;%:'~<=&@^_") | '*' >> &space;
// These are the margins that can be told from one line alone: that of mail, that of any quotation
// or comment, and the one that may stand before a fence.
inline constexpr auto quotation = +(indent >> '>') >> (space | eoi);
inline constexpr auto quoting_margin = indent >> +(!lit("~~~") >> +punctuation >> (space | eoi));
inline constexpr auto margin_of_fence =
    -(+(indent >> one_of(">/+|")) >> -space | gap >> '*' >> (space | eoi));

// A pattern's own line of text is told from a remark in a script, or a title in Markdown, by the
// one letter after its `#`.
inline constexpr auto directive_start = '#' >> (letter >> (space | eoi) | keyword("cxrle"));
// No format takes these for a signature, a position or cells.
inline constexpr auto plain_remark = '#' >> one_of("CDNO") >> (' ' | eoi);
inline constexpr auto comment_start = one_of("#!");
inline constexpr auto directive_after_margin = +(punctuation | space) >> directive_start;
// The `!` of Doxygen's `//!` and of dblife's `@!` starts no comment.
inline constexpr auto other_bang = one_of("/@") >> '!';
inline constexpr auto margin_of_comment = *(!other_bang >> (punctuation | space)) >> &comment_start;
inline constexpr auto before_comment =
    margin_of_comment | *(any - directive_start) >> &directive_start;
// A script comments a pattern out by putting this before each of its lines.
inline constexpr auto comment_marker = +lit('#') >> gap;
inline constexpr auto row_of_hashes = +one_of("#.- \t") >> eoi;

// No format has a cell with three letters of these, except for the values of a spreadsheet.
inline constexpr auto word_letter = letter - one_of("bBoOxX");
inline constexpr auto word = word_letter >> letter >> letter | letter >> word_letter >> word_letter;
inline constexpr auto words = *(keyword("true") | keyword("false") | (any - word)) >> word;

inline constexpr auto number = *(any - digit) >> digit;

inline constexpr auto language = indent >> letter >> *(letter | digit | one_of("_+-")) >> eoi;
inline constexpr auto line_break = keyword("<br") >> indent >> -lit('/') >> '>' >> eoi;
inline constexpr auto closing_tag = indent >> (lit("[/") | "</") >> +letter >> one_of("]>");
inline constexpr auto closing_fences = *(closing_tag | +one_of("`~")) >> indent;

inline constexpr auto open = one_of("[({") >> indent;
inline constexpr auto close = one_of("])}") >> indent;
inline constexpr auto value =
    digit | space | one_of("+-.,;\"eE") | keyword("true") | keyword("false") | one_of("#XxOo*");
// The first row of a wide grid may be longer than a piece, so two opening brackets are enough.
inline constexpr auto array = indent >> open >>
                              (&open | +value >> close >> -(one_of(",;") >> indent) >> &open) >>
                              *(value | open | close) >> *letter >> eoi;

constexpr auto seven(char byte) { return omit[x3::repeat(7)[lit(byte)]]; }

// Seven `>` may be a deep quotation, but Git's conflict line has no more than the name of one
// branch.
inline constexpr auto conflict_start = seven('<') >> (' ' | eoi);
inline constexpr auto lone_conflict_end = seven('>') >> -(' ' >> *(any - ' ')) >> eoi;
inline constexpr auto conflict_end = seven('>') >> (' ' | eoi);
inline constexpr auto conflict_divider = (seven('=') | seven('|')) >> (' ' | eoi);

}  // namespace lifesax::grammar::host
