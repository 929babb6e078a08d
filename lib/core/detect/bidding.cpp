#include "core/detect/bidding.hpp"

#include "core/detect/encodings.hpp"
#include "grammar/grammar.hpp"

#include <utility>

namespace lifesax::core {
namespace {

// A format may be read in a dialect that another row of the table knows, as Life 1.06 is in `3,4`.
Bid bid_as_named(const Sample& sample, Format named) {
  Bid best = sample.formats.row(named).recognition.bid(sample);
  for (const FormatRow& row : sample.formats.rows) {
    if (row.reported_as != named) continue;
    const Bid dialect = row.recognition.bid(sample);
    if (dialect.evidence > best.evidence) best = dialect;
  }
  best.format = named;
  return best;
}

Bid strongest_bid(Sample sample) {
  if (sample.named) return bid_as_named(sample, *sample.named);
  if (const std::string_view cause = name_certain_encoding(sample); !cause.empty())
    return {.evidence = Evidence::magic, .refusal = cause};
  if (sample.first_line.empty()) return {.refusal = "not a Life pattern: the file is empty"};
  if (const std::string_view cause = sample.formats.refuse(sample.first_line); !cause.empty())
    return {.evidence = Evidence::magic, .refusal = cause};
  Bid best;
  Bid (*last_bidder)(const Sample&) = nullptr;
  for (const FormatRow& row : sample.formats.rows) {
    // Formats of one family bid together.
    if (std::exchange(last_bidder, row.recognition.bid) == row.recognition.bid) continue;
    sample.to_beat = best.evidence;
    const Bid bid = row.recognition.bid(sample);
    if (bid.evidence > best.evidence) best = bid;
  }
  if (!best.format && best.refusal.empty()) best.refusal = name_likely_encoding(sample);
  return best;
}

// Gives the offset of the first line of content, if it is the only pair of numbers and other lines
// follow it.
std::optional<std::uint64_t> find_lone_pair(const Sample& sample) {
  using namespace grammar;
  std::optional<std::uint64_t> offset;
  std::string bits;  // the pair between blanks, if it could be a row of ones and zeros too
  std::uint64_t rows = 0;
  bool has_ones = false;
  sample.for_each_from(LineKind::content, [&](const Piece& piece, LineKind kind) {
    if (!piece.first() || kind == LineKind::comment) return true;
    const bool is_pair = matches(piece.text, two_integers);
    if (offset && !is_pair) {
      ++rows;
      has_ones = has_ones || piece.text.find('1') != std::string_view::npos;
      return true;
    }
    offset = !offset && is_pair && piece.last ? std::optional{piece.offset} : std::nullopt;
    if (offset && matches(piece.text, +(one_of("01") | space) >> eoi))
      std::replace_copy(piece.text.begin(), piece.text.end(), std::back_inserter(bits), '\t', ' ');
    return offset.has_value();
  });
  // Above rows of ones and zeros, such a pair is a size only if it has the number of those rows.
  const bool counts_rows =
      rows > 1 && (' ' + bits + ' ').find(' ' + std::to_string(rows) + ' ') != std::string::npos;
  return rows != 0 && (bits.empty() || !has_ones || counts_rows) ? offset : std::nullopt;
}

}  // namespace

// People put a size such as `3 3` above a drawing. Under a directive that line would be a cell.
Bid winning_bid(const Sample& sample) {
  if (const std::optional<std::uint64_t> size_line = find_lone_pair(sample)) {
    Sample rows = sample;
    rows.hidden_line = size_line;
    Bid bid = strongest_bid(rows);
    bid.size_line = size_line;
    const bool has_directive =
        bid.evidence == Evidence::directives || bid.evidence > Evidence::first_character;
    if (bid.format && sample.formats.row(*bid.format).draws_rows && !has_directive) return bid;
  }
  return strongest_bid(sample);
}

}  // namespace lifesax::core
