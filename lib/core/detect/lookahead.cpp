#include "core/detect/lookahead.hpp"

#include "core/detect/bidding.hpp"

namespace lifesax::core {

Lookahead::Lookahead(const FormatTable& formats, const scan::Kernels& kernels,
                     const std::optional<Format>& named, Span start, const Wrapping* wrapping)
    : formats_{formats},
      named_{named},
      start_{start},
      probe_{kernels},
      finder_{formats},
      detector_{formats, named, start.offset},
      held_offset_{start.offset} {
  held_.reserve(held_preamble + detection_window);
  if (wrapping != nullptr) finder_.settle(*wrapping);
  probe_.restart(start.offset, start.line);
  unwrapper_.restart(finder_.wrapping(), *this, *this);
}

std::size_t Lookahead::take(std::string_view bytes) {
  const std::size_t count = std::min(bytes.size(), room());
  held_.append(bytes.substr(0, count));
  probe_held_bytes();
  return count;
}

void Lookahead::finish() {
  probe_.finish(unwrapper_);
  finder_.conclude();
  if (must_read_again()) {
    probe_held_bytes();
    if (ready()) return;
    probe_.finish(unwrapper_);
  }
  finished_ = true;
}

void Lookahead::probe_held_bytes() {
  while (true) {
    if (room() == 0) finder_.conclude();
    if (must_read_again()) {
      detector_ = Detector{formats_, named_, start_.offset};
      probe_.restart(held_offset_, start_.line);
      unwrapper_.restart(wrapping(), *this, *this);
    }
    if (ready()) return;
    const std::string_view bytes =
        held().substr(static_cast<std::size_t>(probe_.here().offset - held_offset_), room());
    if (bytes.empty()) return;
    probe_.feed(bytes, unwrapper_);
  }
}

void Lookahead::read(const Piece& piece) {
  detector_.read(piece);
  // Comments this long go out before the format is known, and must be unwrapped by then.
  if (has_long_preamble()) finder_.conclude(true);
  finder_.read(piece);
}

void Lookahead::read_outside(const Piece& piece, Side side) {
  if (side == Side::above) {
    detector_.pass_over(piece);
  } else {
    detector_.end_before(piece);
  }
}

bool Lookahead::halted() const {
  return finder_.is_done() && (detector_.halted() || must_read_again());
}

bool Lookahead::must_read_again() const {
  return !wrapping().is_none() && unwrapper_.wrapping().is_none();
}

// The window starts where the comments end, or as far as they are known to reach.
std::size_t Lookahead::room() const {
  const std::uint64_t end = preamble_end() + detection_window;
  return static_cast<std::size_t>(end - std::min(end, probe_.here().offset));
}

Bid Lookahead::verdict() {
  const Sample sample{
      .formats = formats_,
      .framer = probe_,
      .unwrapper = unwrapper_,
      .wrapping = wrapping(),
      .named = named_,
      .first_line = detector_.first_line(),
      .preamble_end = preamble_end(),
      .firsts = detector_.firsts(),
      .bytes = held().substr(0, static_cast<std::size_t>(here().offset - held_offset_)),
      .offset = held_offset_,
      .line = start_.line,
      .starts_at_top = !has_released_,
      .ends_with_line = finished_ || detector_.halted()};
  return winning_bid(sample);
}

}  // namespace lifesax::core
