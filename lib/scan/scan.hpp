// Vector kernels over bytes. They know no file format: the grammar says which bytes to look for.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace lifesax::scan {

// Kernels load whole vectors, so this many bytes after their input must be readable.
// What those bytes hold never changes a result.
inline constexpr std::size_t padding = 64;

// The most bytes that one call of find_line_ends takes.
inline constexpr std::size_t line_window = 8192;

// The kernel writes eight entries at a time, hence the spare ones.
using LineEnds = std::array<std::uint16_t, line_window + 8>;

// The bytes that mark and do not mark. Smaller sets repeat a member.
struct Alphabet {
  std::array<char, 5> marks;
  std::array<char, 2> others;
};

using Pair = std::array<std::int64_t, 2>;
inline constexpr std::size_t max_pair_size = 16;
inline constexpr std::int64_t max_pair_magnitude = 29'999'999;

// Lines whose ends find_line_ends has listed.
struct LineList {
  const char* start;  // of the first line
  const char* window;
  const std::uint16_t* end;  // of the first line, from `window`
  const std::uint16_t* last_end;

  [[nodiscard]] bool empty() const { return end == last_end; }

  [[nodiscard]] std::string_view front() const {
    return {start, static_cast<std::size_t>(window + *end - start)};
  }

  void pop_front() {
    const char* const line_end = window + *end++;
    start = line_end + (std::memcmp(line_end, "\r\n", 2) == 0 ? 2 : 1);
  }
};

// Lines that are each a pair.
struct Pairs {
  static constexpr std::size_t max_count = 128;

  struct Line {
    Pair pair;
    const char* start;
    std::size_t size;
  };

  alignas(16) std::array<Line, max_count> lines{};
  std::size_t count = 0;
};

// A stretch of tokens, each an optional count of 1 to 999 and then one of two tags.
struct Tokens {
  // Few enough that the sums fit 16 bits and the indexes 8.
  static constexpr std::size_t max_bytes = 128;

  std::size_t marked = 0;   // how many tokens have the marking tag
  std::uint32_t total = 0;  // the sum of all counts
  // The index of each marking tag.
  std::array<std::uint8_t, max_bytes + 16> tags{};
  // At the index of a tag: its count, its number of digits, and the sum of counts including it.
  std::array<std::uint16_t, max_bytes> counts{};
  std::array<std::uint8_t, max_bytes> digits{};
  std::array<std::uint16_t, max_bytes> sums{};
};

// One instruction set's versions of the kernels.
struct Kernels {
  std::string_view name;

  // Lists each CR, and each LF that does not follow a CR. Gives how many.
  std::size_t (*find_line_ends)(const char* text, std::size_t size, LineEnds& ends);

  // Sets bit i of `words` where byte i is `mark`, and zeroes the rest of the last word.
  // Gives the index of the first byte that is neither `mark` nor `other`, or `size`.
  std::size_t (*mask_pair)(const char* text, std::size_t size, char mark, char other,
                           std::uint64_t* words);

  // The same for a larger alphabet.
  std::size_t (*mask_alphabet)(const char* text, std::size_t size, const Alphabet& alphabet,
                               std::uint64_t* words);

  // Reads a text that is just two integers with one space between. It may decline any text, and
  // does past either max_pair_ limit, and for a `+` or an integer of over 8 bytes.
  bool (*read_pair)(const char* text, std::size_t size, Pair& pair);

  // The same for as many of these lines as it can, from the first.
  void (*read_pairs)(const LineList& lines, Pairs& pairs);

  // Reads whole tokens from the start of the text. Gives the bytes that they take.
  std::size_t (*read_tokens)(const char* text, std::size_t size, char mark, char other,
                             Tokens& tokens);

  std::uint64_t (*count_bits)(const std::uint64_t* words, std::size_t size);

  // Writes into the padding of `to`. At a few KiB, glibc's memcpy is slower on AMD's Zen 3.
  void (*copy)(const char* text, std::size_t size, char* to);
};

// Every back end that this CPU can run, best first. The last is the portable one.
std::span<const Kernels* const> backends();

inline const Kernels& best() { return *backends().front(); }

}  // namespace lifesax::scan
