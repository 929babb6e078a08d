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

namespace alphabet = grammar::rle::alphabet;

constexpr auto bare_run = grammar::digit | alphabet::two_state_cell;

bool is_only_the_end(std::string_view line) { return line == std::string_view{&alphabet::end, 1}; }

bool is_rle_header(std::string_view line) { return matches(line, grammar::rle::header_start); }
bool is_extended_line(std::string_view line) { return matches(line, grammar::keyword("#cxrle")); }

// With no header, RLE is only counts, `b` and `o` up to its first `$` or `!`.
bool reads_as_runs(const core::Sample& sample) {
  using namespace grammar;
  bool started = false;
  bool found = false;
  sample.for_each([&](const core::Piece& piece, LineKind kind) {
    if (kind != LineKind::content) {
      found = started && piece.first() && is_only_the_end(piece.text);
      return !found;
    }
    if (!std::exchange(started, true) &&
        !matches(piece.text, indent >> *lit(alphabet::row_end) >> bare_run))
      return false;
    found = matches(piece.text, *(bare_run | space) >> rle::sign);
    return matches(piece.text, *(bare_run | space) >> eoi);
  });
  return found;
}

// Capital letters could be anything, so these must be all there is, with a count or a `$` among
// them.
bool reads_as_states(const core::Sample& sample) {
  using namespace grammar;
  constexpr auto tokens =
      *(digit | ' ' | alphabet::dot | alphabet::row_end | runs::state_letter | alphabet::prefix);
  bool ended = false;
  bool has_row_end = false;
  bool has_count = false;
  sample.for_each([&](const core::Piece& piece, LineKind kind) {
    ended = kind == LineKind::content ? matches(piece.text, tokens >> alphabet::end)
                                      : is_only_the_end(piece.text);
    if (kind != LineKind::content) return !ended;
    const std::string_view cells = piece.text.substr(0, piece.text.find(alphabet::end));
    has_row_end = has_row_end || cells.find(alphabet::row_end) != std::string_view::npos;
    has_count = has_count || matches(cells, *(any - digit) >> +digit >> (letter | alphabet::dot));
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
  // A rule that is not static would be built on the stack at each call.
  static constexpr auto sound_header =
      rle::header_start >>
      (both_sizes | indent >> (digit | one_of("+-,")) >> *(any - rle::rule_key) >> rle::rule_key);
  return matches(line, sound_header);
}

// A line of the body has a count or a `$`, and so has a header that the body has run into.
bool has_runs(std::string_view line) {
  using namespace grammar;
  if (is_sound_header(line)) return matches(line, *(any - rle::sign) >> any);
  using alphabet::cell;
  return matches(line, indent >> *cell >>
                           (alphabet::row_end | +digit >> (cell | alphabet::row_end)) >>
                           *(cell | digit | alphabet::row_end) >> (alphabet::end | eoi));
}

// A count or a `$` tells such a word from one like `boo!`.
bool is_rle_word(std::string_view word) {
  namespace kind = alphabet::kind;
  if (word.size() < 2 || word.back() != alphabet::end) return false;
  word.remove_suffix(1);
  if ((alphabet::kind_of(word.back()) & (kind::dead | kind::live | kind::row_end)) == 0)
    return false;
  const unsigned seen = alphabet::kinds_in(word);
  return seen < kind::state && (seen & kind::live) != 0 &&
         (seen & (kind::count | kind::row_end)) != 0;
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
