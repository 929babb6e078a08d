// The sizes that bound a parser's memory, and the limits that earn notes.
#pragma once

#include <cstddef>
#include <cstdint>

namespace lifesax::core {

#ifdef LIFESAX_TINY_LIMITS
// These tiny limits are only for fuzzing, where they let small inputs reach every seam.
inline constexpr std::size_t piece_size = 48;
inline constexpr std::size_t max_trailing_blanks = 8;
inline constexpr std::size_t detection_window = 160;
inline constexpr std::size_t held_preamble = 40;
inline constexpr std::size_t framing_window = 70;
#else
// Longer lines are cut at multiples of this.
inline constexpr std::size_t piece_size = 4096;
// A longer run of blanks at the end of a line is content: it could not be held back forever.
inline constexpr std::size_t max_trailing_blanks = 4096;
// How much input, from the first line that is not a comment, may decide the format.
inline constexpr std::size_t detection_window = 65536;
// Comments at the top wait for the format, unless they are longer than this.
inline constexpr std::size_t held_preamble = 32768;
// How many bytes are searched for line ends at a time.
inline constexpr std::size_t framing_window = 8192;
#endif

// This many bytes at the end of a piece are put off to the next one if markup may start among them.
inline constexpr std::size_t longest_markup = piece_size < 128 ? piece_size / 4 : 64;

// Once comments have been sent ahead of the format event, at most this many are still held back.
// Those are the ones that a format may read as more than a comment, such as `#CXRLE`.
inline constexpr std::size_t max_held_lines = 4;

// How much the locator may hold while it is unsure. `bytes` bounds the comments that wait for a
// header, the rows that wait for a live cell, and the length of a word. `regions` bounds the
// patterns that were found inside such comments.
struct Patience {
  std::size_t bytes;
  std::size_t regions;

  static const Patience for_one;
  static const Patience for_each;
};
inline constexpr Patience Patience::for_one{held_preamble, 8};
inline constexpr Patience Patience::for_each{16 * detection_window, 1024};

// Other programs drop cells beyond this.
inline constexpr std::int64_t max_near_position = 33'554'431;

}  // namespace lifesax::core
