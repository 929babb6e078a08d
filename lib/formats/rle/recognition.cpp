// How RLE is told from other formats.
#include "core/detect/sample.hpp"
#include "formats/rle/format.hpp"
#include "formats/rle/grammar.hpp"

#include <utility>

namespace lifesax::formats {
namespace {

using core::Evidence;
using core::LineKind;
using grammar::matches;

constexpr auto bare_run = grammar::digit | grammar::one_of("bo");

bool is_rle_header(std::string_view line) { return matches(line, grammar::rle::header_start); }
bool is_extended_line(std::string_view line) { return matches(line, grammar::keyword("#cxrle")); }

// With no header, RLE is only counts, `b` and `o` up to its first `$` or `!`.
bool reads_as_runs(const core::Sample& sample) {
  using namespace grammar;
  bool started = false;
  bool found = false;
  sample.for_each([&](const core::Piece& piece, LineKind kind) {
    if (kind != LineKind::content) {
      found = started && piece.first() && piece.text == "!";
      return !found;
    }
    if (!std::exchange(started, true) && !matches(piece.text, indent >> *lit('$') >> bare_run))
      return false;
    found = matches(piece.text, *(bare_run | space) >> one_of("$!"));
    return matches(piece.text, *(bare_run | space) >> eoi);
  });
  return found;
}

// Capital letters could be anything, so these must be all there is, with a count or a `$` among
// them.
bool reads_as_states(const core::Sample& sample) {
  using namespace grammar;
  constexpr auto tokens =
      *(digit | one_of(".$ ") | omit[x3::char_('A', 'X') | x3::char_('p', 'y')]);
  bool ended = false;
  bool has_row_end = false;
  bool has_count = false;
  sample.for_each([&](const core::Piece& piece, LineKind kind) {
    ended = kind == LineKind::content ? matches(piece.text, tokens >> '!') : piece.text == "!";
    if (kind != LineKind::content) return !ended;
    const std::string_view cells = piece.text.substr(0, piece.text.find('!'));
    has_row_end = has_row_end || cells.find('$') != std::string_view::npos;
    has_count = has_count || matches(cells, *(any - digit) >> +digit >> (letter | '.'));
    const bool sound = matches(cells, tokens >> eoi);
    has_row_end = has_row_end && sound;
    return sound && !ended;
  });
  return (has_row_end && (ended || has_count)) || (has_count && ended);
}

core::Bid bid_for_rle(const core::Sample& sample) {
  if (const auto offset = sample.find(LineKind::header, is_rle_header)) {
    return {Evidence::header, Format::rle, *offset};
  }
  if (sample.to_beat >= Evidence::tokens) return {};
  core::Bid bid{Evidence::tokens, Format::rle, sample.content_offset()};
  if (reads_as_runs(sample)) return bid;
  if (reads_as_states(sample)) {
    bid.dialect = rle_with_states;
  } else {
    bid.evidence = Evidence::none;
  }
  return bid;
}

// Code has lines such as `x = 3` too, so this asks for both sizes, or else for a rule.
bool is_sound_header(std::string_view line) {
  using namespace grammar;
  constexpr auto size = indent >> -lit('+') >> +digit;
  constexpr auto both_sizes = size >> rle::separator >> keyword("y") >> indent >> '=' >> size;
  return matches(line,
                 rle::header_start >> (both_sizes | indent >> (digit | one_of("+-,")) >>
                                                        *(any - rle::rule_key) >> rle::rule_key));
}

// A line of the body has a count or a `$`, and so has a header that the body has run into.
bool has_runs(std::string_view line) {
  using namespace grammar;
  if (is_sound_header(line)) return line.find_first_of("$!") != std::string_view::npos;
  constexpr auto tag =
      one_of("bo.") | omit[x3::char_('A', 'X')] | omit[x3::char_('p', 'y')] >> runs::state_letter;
  return matches(
      line, indent >> *tag >> ('$' | +digit >> (tag | '$')) >> *(tag | digit | '$') >> ('!' | eoi));
}

// A list may have millions of words, so this takes no branch for each byte.
bool is_rle_word(std::string_view word) {
  // A count or a `$` tells it from a word such as `boo!`.
  enum : std::uint8_t { live = 1, sign = 2, foreign = 4 };
  static constexpr auto kinds = [] {
    std::array<std::uint8_t, 256> all{};
    for (std::uint8_t& kind : all) kind = foreign;
    for (const char byte : std::string_view{"0123456789$"})
      all[static_cast<unsigned char>(byte)] = sign;
    all['o'] = live;
    all['b'] = 0;
    return all;
  }();
  if (!word.ends_with("o!") && !word.ends_with("b!") && !word.ends_with("$!")) return false;
  unsigned seen = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < word.size() - 1; ++at)
    seen |= kinds[static_cast<unsigned char>(word[at])];
  return seen == (live | sign);
}

}  // namespace

core::Recognition rle_recognition() {
  return {.bid = bid_for_rle,
          .is_header = is_rle_header,
          .claims_comment = is_extended_line,
          .starts_pattern = is_sound_header,
          .is_cells = has_runs,
          .is_word = is_rle_word};
}

}  // namespace lifesax::formats
