#include "core/lines/line_source.hpp"

namespace lifesax::core {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

void LineSource::feed(std::string_view bytes) {
  while (!has_started_ && !bytes.empty()) {
    if (bytes.front() != byte_order_mark[bom_matched_]) {
      start(false);
    } else {
      bytes.remove_prefix(1);
      if (++bom_matched_ == byte_order_mark.size()) start(true);
    }
  }
  framer_.feed(bytes, *this);
}

void LineSource::finish() {
  if (!has_started_) start(false);
  framer_.finish_input(*this);
}

// Bytes that only looked like the start of a byte order mark are text after all.
void LineSource::start(bool has_bom) {
  has_started_ = true;
  consumer_.start(has_bom ? bom_matched_ : 0);
  has_bom ? framer_.skip(bom_matched_)
          : framer_.feed(byte_order_mark.substr(0, bom_matched_), *this);
}

Place LineSource::undelivered() const {
  Place place = framer_.undelivered();
  place.span.offset -= retyper_.waiting();
  place.column -= retyper_.waiting();
  return place;
}

void LineSource::read(const Piece& piece) {
  retyper_.take(piece);
  for (const Piece* next = nullptr; !halted() && (next = retyper_.next()) != nullptr;)
    consumer_.read(*next);
}

}  // namespace lifesax::core
