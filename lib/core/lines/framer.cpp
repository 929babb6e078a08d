#include "core/lines/framer.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace lifesax::core {

static_assert(framing_window <= scan::line_window);

namespace {

bool is_trailing_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\x1A'; }

}  // namespace

void Framer::skip(std::size_t count) {
  offset_ += count;
  line_offset_ = offset_;
}

void Framer::restart(Place place) {
  offset_ = place.span.offset;
  delivered_ = place.column - 1;
  line_offset_ = offset_ - delivered_;
  line_ = place.span.line;
  carried_ = 0;
  after_return_ = after_two_returns_ = false;
  line_is_plain_ = true;
}

// The kernels read past the end of their text, and the caller's chunk has nothing after it. So the
// chunk's last bytes first serve as padding for the rest, and are then read from a padded copy.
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
  if (after_return_ && bytes.front() == '\n') {
    skip(1);
    bytes.remove_prefix(1);
    after_return_ = after_two_returns_ = false;
    if (bytes.empty()) return;
  }
  end_line_of_second_return(handler);

  const char* const end = bytes.data() + bytes.size();
  Lines lines{{.start = bytes.data(), .window = bytes.data(), .end = nullptr, .last_end = nullptr},
              line_,
              offset_ - reinterpret_cast<std::uintptr_t>(bytes.data())};
  while (lines.window < end) {
    const std::size_t size = std::min(static_cast<std::size_t>(end - lines.window), framing_window);
    lines.end = ends_.data();
    bool is_plain = false;
    lines.last_end = lines.end + kernels_.find_line_ends(lines.window, size, ends_, is_plain);
    is_plain = is_plain || handler.takes_for_plain({lines.window, size});
    const bool starts_plain =
        std::exchange(line_is_plain_, is_plain && (line_is_plain_ || !lines.empty()));
    read_window(lines, bytes, handler, is_plain && starts_plain);
    if (handler.halted()) return;
    // Past the window, if that ended between a CR and its LF.
    lines.window = std::max(lines.window + size, lines.start);
  }

  // If the bytes end in a CR, the LF after it was seen in the padding, and has not been fed yet.
  const char* const start = std::min(lines.start, end);
  after_return_ = end[-1] == '\r';
  line_ = lines.line;
  if (carried_ == 0) line_offset_ = lines.offset_of(start) - delivered_;
  offset_ += bytes.size();
  carry({start, static_cast<std::size_t>(end - start)}, handler_of_open_line(handler));
}

void Framer::read_window(Lines& lines, std::string_view bytes, LineHandler& handler,
                         bool is_plain) {
  for (LineHandler* taker = &handler; !lines.empty();) {
    if (is_plain && taker == &handler) taker = &handler.handler_of_plain_text();
    const bool starts_line = carried_ == 0 && delivered_ == 0;
    if (starts_line) {
      in_hand_ = {lines.start, static_cast<std::size_t>(bytes.data() + bytes.size() - lines.start)};
      in_hand_offset_ = lines.offset_of(lines.start);
      taker->read_plain(lines);
      in_hand_ = {};
    }
    if (lines.empty() || taker->halted()) break;
    if (starts_line && lines.front().empty()) {
      end_empty_lines(lines, bytes, *taker);
    } else {
      end_line(lines, *taker);
    }
    if (taker->halted()) break;
  }
}

void Framer::end_line(Lines& lines, LineHandler& handler) {
  const std::string_view text = lines.front();
  line_ = lines.line;
  if (carried_ == 0) {
    line_offset_ = lines.offset_of(lines.start) - delivered_;
    deliver_end(text, handler);
  } else {
    carry(text, handler);
    finish(handler);
  }
  lines.advance();
}

// A line end that was translated twice is CR CR LF. Its second CR looks like an empty line's end.
void Framer::end_empty_lines(Lines& lines, std::string_view bytes, LineHandler& handler) {
  const bool wants_each = handler.wants_each_empty_line();
  std::optional<Piece> latest;
  while (!lines.empty() && lines.front().empty()) {
    const char* const at = lines.start;
    const bool second_return = *at == '\r' && (at == bytes.data() ? after_return_ : at[-1] == '\r');
    after_two_returns_ = second_return && at == &bytes.back();
    if (after_two_returns_ || (second_return && at[1] == '\n')) {
      lines.pop_front();
      continue;
    }
    latest = Piece{std::string_view{at, 1}.substr(0, 0), lines.offset_of(at), lines.line};
    lines.advance();
    if (wants_each) break;
  }
  if (latest) handler.read(*latest);
}

// The last chunk ended in CR CR, and no LF has followed. So there was an empty line after all.
void Framer::end_line_of_second_return(LineHandler& handler) {
  if (!std::exchange(after_two_returns_, false)) return;
  if (!handler.halted()) handler.read({{tail_.data(), 0}, offset_ - 1, line_});
  ++line_;
}

void Framer::finish(LineHandler& handler) {
  end_line_of_second_return(handler);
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
  const std::size_t most = std::min(text.size(), max_trailing_blanks + 1);
  std::size_t blanks = 0;
  while (blanks != most && is_trailing_blank(text[text.size() - 1 - blanks])) ++blanks;
  if (blanks <= max_trailing_blanks) text.remove_suffix(blanks);
  for (; text.size() > piece_size; text.remove_prefix(piece_size)) {
    deliver(text.substr(0, piece_size), false, handler);
  }
  deliver(text, true, handler, blanks != 0);
}

void Framer::deliver(std::string_view text, bool last, LineHandler& handler, bool had_blanks) {
  in_hand_ = text;
  in_hand_offset_ = line_offset_ + delivered_;
  if (!handler.halted()) handler.read({text, in_hand_offset_, line_, delivered_, last, had_blanks});
  in_hand_ = {};
  delivered_ = last ? 0 : delivered_ + text.size();
}

std::optional<Source> Framer::line_in_hand(std::uint64_t offset) const {
  if (offset - in_hand_offset_ >= in_hand_.size()) return std::nullopt;
  const auto index = static_cast<std::size_t>(offset - in_hand_offset_);
  const std::size_t start = in_hand_.substr(0, index).find_last_of("\r\n") + 1;
  std::string_view line = in_hand_.substr(0, in_hand_.find_first_of("\r\n", index)).substr(start);
  while (line.size() > index - start + 1 && is_trailing_blank(line.back())) line.remove_suffix(1);
  return Source{line, in_hand_offset_ + start, delivered_};
}

}  // namespace lifesax::core
