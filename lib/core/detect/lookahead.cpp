#include "core/detect/lookahead.hpp"

#include "core/detect/bidding.hpp"

namespace lifesax::core {

Lookahead::Lookahead(const FormatTable& formats, const scan::Kernels& kernels,
                     scan::LineEnds& line_ends, const HeldBytes& bytes,
                     const std::optional<Format>& named, Span start, const Wrapping& wrapping)
    : formats_{formats},
      named_{named},
      start_{start},
      probe_{kernels, line_ends},
      detector_{formats, named, start.offset},
      bytes_{bytes},
      held_offset_{start.offset} {
  probe_.restart({start});
  unwrapper_.restart(wrapping, *this, *this);
}

bool Lookahead::look_to(std::uint64_t offset) {
  const std::uint64_t from = probe_.here().offset;
  if (offset <= from || ready()) return false;
  unwrapper_.feed(probe_, bytes_, std::min(offset, from + room()));
  return true;
}

void Lookahead::finish() {
  probe_.finish(unwrapper_);
  finished_ = true;
}

// The window starts where the comments end, or as far as they are known to reach.
std::size_t Lookahead::room() const {
  const std::uint64_t end = preamble_end() + detection_window;
  return static_cast<std::size_t>(end - std::min(end, probe_.here().offset));
}

Bid Lookahead::verdict() {
  const Sample sample{.formats = formats_,
                      .framer = probe_,
                      .unwrapper = unwrapper_,
                      .wrapping = unwrapper_.wrapping(),
                      .named = named_,
                      .first_line = detector_.first_line(),
                      .preamble_end = preamble_end(),
                      .firsts = detector_.firsts(),
                      .bytes = bytes_,
                      .end = here().offset,
                      .offset = held_offset_,
                      .line = start_.line,
                      .starts_at_top = held_offset_ == start_.offset,
                      .ends_with_line = finished_ || detector_.halted()};
  return winning_bid(sample);
}

}  // namespace lifesax::core
