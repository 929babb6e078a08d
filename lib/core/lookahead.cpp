#include "core/lookahead.hpp"

#include <utility>

namespace lifesax::core {

namespace {

// A format may be read in a dialect that another row of the table knows, as Life 1.06 is in `3,4`.
Bid bid_as_named(const Sample& sample) {
  Bid best = sample.formats.row(*sample.named).recognition.bid(sample);
  for (const FormatRow& row : sample.formats.rows) {
    if (row.reported_as != sample.named) continue;
    const Bid dialect = row.recognition.bid(sample);
    if (dialect.evidence > best.evidence) best = dialect;
  }
  best.format = sample.named;
  return best;
}

}  // namespace

Bid Lookahead::verdict() {
  Sample sample{.formats = formats_,
                .framer = probe_,
                .named = named_,
                .first_line = detector_.first_line(),
                .preamble_end = preamble_end(),
                .firsts = detector_.firsts(),
                .bytes = held().substr(0, static_cast<std::size_t>(here().offset - held_offset_)),
                .offset = held_offset_,
                .ends_with_line = finished_ || detector_.halted()};
  if (named_) return bid_as_named(sample);
  Bid best = formats_.refuse(sample);
  Bid (*last_bidder)(const Sample&) = nullptr;
  for (const FormatRow& row : formats_.rows) {
    // Formats of one family bid together.
    if (std::exchange(last_bidder, row.recognition.bid) == row.recognition.bid) continue;
    sample.to_beat = best.evidence;
    const Bid bid = row.recognition.bid(sample);
    if (bid.evidence > best.evidence) best = bid;
  }
  return best;
}

}  // namespace lifesax::core
