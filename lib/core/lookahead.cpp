#include "core/lookahead.hpp"

#include <utility>

namespace lifesax::core {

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
  if (named_) {
    Bid bid = formats_.row(*named_).recognition.bid(sample);
    bid.format = named_;
    return bid;
  }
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
