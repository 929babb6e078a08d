// Undoes what forums and word processors do to single characters: it drops invisible ones, a
// terminal's colour codes and the backslashes of escapes, and makes three dots of an ellipsis.
//
// It also cuts a long line so that no such character, and no markup, lies across two pieces.
#pragma once

#include "core/lines/framer.hpp"

namespace lifesax::core {

class Retyper {
 public:
  // Every character that is changed starts with one of these. A colour code starts with the last,
  // and is dropped only from a line that is one piece.
  static constexpr scan::ByteSet first_bytes = scan::set_of("\xC2\xE2\xEF\\\x1B");
  static constexpr char escape = '\x1B';

  // `keeps_markup_whole` is for a wrapping that has markup inside its lines.
  void restart(bool keeps_markup_whole);

  // Whether text that is plain would come out just as it goes in.
  [[nodiscard]] bool is_idle() const { return !is_amid_changed_line_; }

  // Gives how many bytes have been taken, and not yet given.
  [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }

  // Takes a piece, which must last until next() has given nothing.
  void take(const Piece& piece);
  // Gives the next piece, which lasts until the next call, or null. Its text may be empty even if
  // it is not the last of its line.
  const Piece* next();

 private:
  [[nodiscard]] std::size_t safe_cut(std::string_view bytes) const;
  void retype(std::string_view bytes);

  bool keeps_markup_whole_ = false;
  bool is_amid_changed_line_ = false;
  bool has_more_ = false;
  Piece taken_;
  std::string_view waiting_;  // the bytes of the line that have been taken and not yet given
  Piece given_;
  Source source_;
  // These buffers are not initialised, since a clean file never uses them. The padding after what
  // is in use is zeroed each time.
  std::array<char, 2 * piece_size + scan::padding> put_off_;
  std::array<char, piece_size + scan::padding> text_;
  std::array<std::uint16_t, piece_size + 1> places_;
};

}  // namespace lifesax::core
