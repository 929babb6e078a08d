#include "formats/refusals.hpp"

#include "grammar/grammar.hpp"

#include <boost/spirit/home/x3/directive/repeat.hpp>

namespace lifesax::formats {

std::string_view refusal_by_magic(std::string_view first_line) {
  using namespace grammar;
  constexpr auto nul = lit('\0');
  constexpr auto utf16 = lit('\xFF') >> '\xFE' | lit('\xFE') >> '\xFF'  //
                         | (any - nul) >> nul >> (any - nul) >> nul     //
                         | nul >> (any - nul) >> nul >> (any - nul);
  const auto is = [&](const auto& rule) { return matches(first_line, rule); };
  if (is(utf16)) return "this is UTF-16 text; save it again as UTF-8";
  if (is(lit("PK\x03\x04") | "PK\x05\x06")) return "this is a zip archive; unpack it first";
  if (is(lit('\x1F') >> '\x8B')) return "this is gzip data; inflate it first";
  if (is(x3::repeat(257)[any] >> "ustar" >> (nul | "  " >> nul)))
    return "this is a tar archive; unpack it first";
  if (is("3D" >> gap >> "version="))
    return "this is 3D RLE; lifesax reads patterns of two dimensions";
  // Another column may say that a cell is dead, or which of several patterns it is in.
  if (is(keyword("x") >> one_of(",;") >> keyword("y") >> one_of(",;") >> letter))
    return "this list has more columns than x and y; save only those two";
  return {};
}

}  // namespace lifesax::formats
