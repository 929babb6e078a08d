#include "stream/framer.hpp"

#include <algorithm>
#include <cstring>

namespace lifesax::stream {

static_assert(framing_window <= scan::line_window);

void Framer::skip(std::size_t count) {
  offset_ += count;
  line_offset_ = offset_;
}

// The caller's chunk has no padding, so its last bytes serve as that and are then read from a copy.
void Framer::feed(std::string_view bytes, LineHandler& handler) {
  const std::size_t head = bytes.size() - std::min(bytes.size(), scan::padding);
  feed_padded(bytes.substr(0, head), handler);
  if (head != 0) {
    std::memcpy(tail_.data(), &bytes[head], scan::padding);
  } else {
    bytes.copy(tail_.data(), scan::padding);
  }
  feed_padded({tail_.data(), bytes.size() - head}, handler);
}

void Framer::feed_padded(std::string_view bytes, LineHandler& handler) {
  if (bytes.empty() || handler.halted()) return;
  const bool feed_of_pair = after_return_ && bytes.front() == '\n';
  if (feed_of_pair) {
    skip(1);
    bytes.remove_prefix(1);
  }

  const char* const end = bytes.data() + bytes.size();
  Lines lines{{.start = bytes.data(), .window = bytes.data(), .end = nullptr, .last_end = nullptr},
              line_,
              offset_ - reinterpret_cast<std::uintptr_t>(bytes.data())};
  while (lines.window < end) {
    const std::size_t size = std::min(static_cast<std::size_t>(end - lines.window), framing_window);
    lines.end = ends_.data();
    lines.last_end = lines.end + kernels_.find_line_ends(lines.window, size, ends_);
    while (!lines.empty()) {
      if (carried_ == 0) handler.read_plain(lines);
      if (!lines.empty()) end_line(lines, handler);
      if (handler.halted()) return;
    }
    // Past the window, if that ended between a CR and its LF.
    lines.window = std::max(lines.window + size, lines.start);
  }

  // An LF that was seen in the padding is not ours yet.
  const char* const start = std::min(lines.start, end);
  after_return_ = end[-1] == '\r';
  line_ = lines.line;
  if (carried_ == 0) line_offset_ = lines.offset_of(start);
  offset_ += bytes.size();
  carry({start, static_cast<std::size_t>(end - start)}, handler);
}

void Framer::end_line(Lines& lines, LineHandler& handler) {
  const std::string_view text = lines.front();
  line_ = lines.line;
  if (carried_ == 0) {
    line_offset_ = lines.offset_of(lines.start);
    deliver_end(text, handler);
  } else {
    carry(text, handler);
    finish(handler);
  }
  lines.advance();
}

void Framer::finish(LineHandler& handler) {
  if (carried_ != 0) deliver_end({carry_.data(), carried_}, handler);
  carried_ = 0;
}

void Framer::carry(std::string_view bytes, LineHandler& handler) {
  while (!bytes.empty()) {
    const std::size_t copied = std::min(bytes.size(), carry_size - carried_);
    kernels_.copy(bytes.data(), copied, carry_.data() + carried_);
    bytes.remove_prefix(copied);
    carried_ += copied;
    if (carried_ == carry_size) {
      deliver({carry_.data(), piece_size}, false, handler);
      carried_ -= piece_size;
      std::memmove(carry_.data(), carry_.data() + piece_size, carried_);
    }
  }
}

void Framer::deliver_end(std::string_view text, LineHandler& handler) {
  const auto is_blank = [](char byte) { return byte == ' ' || byte == '\t' || byte == '\x1A'; };
  const std::size_t most = std::min(text.size(), max_trailing_blanks + 1);
  std::size_t blanks = 0;
  while (blanks != most && is_blank(text[text.size() - 1 - blanks])) ++blanks;
  if (blanks <= max_trailing_blanks) text.remove_suffix(blanks);
  for (; text.size() > piece_size; text.remove_prefix(piece_size)) {
    deliver(text.substr(0, piece_size), false, handler);
  }
  deliver(text, true, handler);
}

void Framer::deliver(std::string_view text, bool last, LineHandler& handler) {
  if (!handler.halted()) handler.read({text, line_offset_ + delivered_, line_, delivered_, last});
  delivered_ = last ? 0 : delivered_ + text.size();
}

}  // namespace lifesax::stream
