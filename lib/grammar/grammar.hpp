// Rules that several formats share: gaps, directives, and lines of text.
#pragma once

#include "grammar/terminals.hpp"

#include <lifesax/events.hpp>

namespace lifesax::grammar {

// The rules below emit these tags to their reader, or ask it about them.
template <Description::Kind>
struct Remark {};      // (Text)
struct StrayText {};   // (Text)
struct SideRemark {};  // (Text): words beside the value of a directive, or nothing
struct UnknownDirective {};
struct WholeLine {};    // condition: the line is not cut into pieces
struct AboveHeader {};  // condition: the pattern proper starts further down

using Described = Remark<Description::Kind::description>;
using Comment = Remark<Description::Kind::comment>;
using Name = Remark<Description::Kind::name>;
using Author = Remark<Description::Kind::author>;

using x3::eoi;
using x3::lit;
using x3::omit;

inline constexpr auto any = omit[x3::char_];
inline constexpr auto digit = omit[x3::char_('0', '9')];
inline constexpr auto letter = omit[x3::char_('a', 'z') | x3::char_('A', 'Z')];
inline constexpr auto space = lit(' ') | '\t' | lit('\xC2') >> '\xA0';
inline constexpr auto gap = +space;
inline constexpr auto indent = *space;
inline constexpr auto end_of_line = eoi | gap >> eoi;
inline constexpr auto trimmed = indent >> rest;

inline constexpr auto two_integers = indent >> integer >> gap >> integer >> end_of_line;

// `#P 1 2` and `#P1 2` are the directive P, but `#Period 30` is not.
constexpr auto directive(std::string_view name) {
  return '#' >> keyword(name) >> !(letter >> letter);
}

// A spreadsheet writes an error such as `#DIV/0!` or `#N/A` in the place of a value. At the start
// of a line it looks like a comment, but another value follows it.
inline constexpr auto spreadsheet_error =
    '#' >> (+(omit[x3::char_('A', 'Z')] | digit | one_of("/_")) >> one_of("!?") | "N/A" | "NV") >>
    (one_of(",;\t") | gap >> omit[integer] >> (gap | eoi));

inline constexpr auto description = directive("d") >> trimmed;
inline constexpr auto comment = '#' >> (keyword("c") | '#' | space | eoi) >> trimmed;
inline constexpr auto author = directive("o") >> trimmed;
inline constexpr auto pattern_name = directive("n") >> !end_of_line >> trimmed;

inline constexpr auto hash_remark = description[emit<Described>]  //
                                    | comment[emit<Comment>]      //
                                    | author[emit<Author>]        //
                                    | pattern_name[emit<Name>];

inline constexpr auto bang_remark = (keyword("!name:") >> trimmed)[emit<Name>]        //
                                    | (keyword("!author:") >> trimmed)[emit<Author>]  //
                                    | ('!' >> trimmed)[emit<Described>];

// The lines at the top that say nothing about the format.
inline constexpr auto preamble_line = hash_remark | bang_remark;

inline constexpr auto cell_character = lit('.') | ' ' | 'O' | 'o' | '*' | 'x' | 'X';
inline constexpr auto only_cells = +cell_character >> eoi;

// Whether a line is a row in the usual characters, which a grammar of rows would take a byte at a
// time. With no early end, the compiler makes vectors of this loop.
inline bool is_usual_row(std::string_view line) {
  std::uint8_t has_others = 0;
  for (const char byte : line) has_others |= byte != '.' && byte != 'O' && byte != '*' ? 1 : 0;
  return !line.empty() && has_others == 0;
}

}  // namespace lifesax::grammar
