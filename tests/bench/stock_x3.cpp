#include "stock_x3.hpp"

#include <boost/spirit/home/x3.hpp>

#include <array>

namespace lifesax::bench {
namespace {

namespace x3 = boost::spirit::x3;

// What the actions keep between them.
struct Cursor {
  [[nodiscard]] Span span(const auto& context) const {
    const auto& range = x3::_attr(context);
    return {static_cast<std::uint64_t>(range.begin() - text), range.size(), line};
  }

  const char* text;
  Sink& sink;
  std::uint64_t line = 1;
  Point at{};
  std::uint64_t count = 1;
  std::size_t width = 0;
  std::uint64_t word = 0;
  std::array<std::uint64_t, 65> words{};
};

bool parse_all(std::string_view text, const auto& line, Cursor& cursor) {
  const auto next_line = [&](auto&) { ++cursor.line; };
  const char* first = text.data();
  return x3::parse(first, first + text.size(), *(line >> x3::eol[next_line]) >> x3::eoi);
}

constexpr auto rest_of_line = *(x3::char_ - x3::eol);

auto row_of(char live, Cursor& cursor) {
  const auto cell = [&cursor, live](auto& context) {
    cursor.word |= std::uint64_t{x3::_attr(context) == live} << cursor.width % 64;
    if (++cursor.width % 64 != 0) return;
    cursor.words.at(cursor.width / 64 - 1) = cursor.word;
    cursor.word = 0;
  };
  const auto row = [&cursor](auto& context) {
    cursor.words.at(cursor.width / 64) = cursor.word;
    const Span span = cursor.span(context);
    cursor.sink.on_row({span,
                        cursor.at,
                        {cursor.text + span.offset, span.length},
                        {cursor.words.data(), (cursor.width + 63) / 64}});
    ++cursor.at.y;
    cursor.word = cursor.width = 0;
  };
  // A set, unlike an alternative, does not branch on which of the two a cell is.
  return x3::raw[+x3::char_(std::string{live, '.'})[cell]][row];
}

bool parse_life(std::string_view text, Cursor& cursor) {
  const auto x = [&](auto& context) { cursor.at.x = x3::_attr(context); };
  const auto y = [&](auto& context) { cursor.at.y = x3::_attr(context); };
  const auto block = [&](auto& context) {
    cursor.sink.on_block({cursor.span(context), cursor.at});
  };
  const auto cell = [&](auto& context) { cursor.sink.on_run({cursor.span(context), cursor.at}); };
  const auto pair = x3::int64[x] >> +x3::lit(' ') >> x3::int64[y];
  return parse_all(text,
                   row_of('*', cursor) | x3::raw["#P " >> pair][block] | x3::raw[pair][cell] |
                       '#' >> rest_of_line,
                   cursor);
}

bool parse_rle(std::string_view text, Cursor& cursor) {
  const auto count = [&](auto& context) { cursor.count = x3::_attr(context); };
  const auto token = [&](auto& context) {
    const char tag = x3::_attr(context).back();
    if (tag == 'o') cursor.sink.on_run({cursor.span(context), cursor.at, cursor.count});
    const auto steps = static_cast<std::int64_t>(cursor.count);
    cursor.at =
        tag == '$' ? Point{0, cursor.at.y + steps} : Point{cursor.at.x + steps, cursor.at.y};
    cursor.count = 1;
  };
  return parse_all(
      text, 'x' >> rest_of_line | *x3::raw[-x3::uint64[count] >> x3::char_("bo$!")][token], cursor);
}

}  // namespace

bool parse_with_stock_x3(std::string_view text, Format format, Sink& sink) {
  Cursor cursor{text.data(), sink};
  if (format == Format::rle) return parse_rle(text, cursor);
  if (format != Format::plaintext) return parse_life(text, cursor);
  return parse_all(text, row_of('O', cursor) | '!' >> rest_of_line, cursor);
}

}  // namespace lifesax::bench
