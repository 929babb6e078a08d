#include "formats/rle/body_writer.hpp"

#include "formats/rle/alphabet.hpp"

#include <charconv>
#include <cstring>

namespace lifesax::formats {
namespace {

namespace alphabet = grammar::rle::alphabet;

// A few characters, which are copied as one word whatever their number.
struct Chars {
  std::array<char, 4> bytes{};
  std::uint32_t size = 0;
};

constexpr auto state_letters = [] {
  constexpr std::size_t letters = alphabet::letters.last - alphabet::letters.first + 1;
  std::array<Chars, 256> all{};
  all[0] = {{alphabet::dot}, 1};
  for (std::size_t state = 1; state < all.size(); ++state) {
    const auto letter = static_cast<char>(alphabet::letters.first + (state - 1) % letters);
    const auto prefix = static_cast<char>(alphabet::prefixes.first + (state - 1) / letters - 1);
    all[state] = state <= letters ? Chars{{letter}, 1} : Chars{{prefix, letter}, 2};
  }
  return all;
}();

// A count of 1 is left out.
constexpr auto short_counts = [] {
  std::array<Chars, 4096> all{};
  for (std::size_t count = 2; count < all.size(); ++count) {
    Chars& digits = all[count];
    for (std::size_t rest = count; rest != 0; rest /= 10) ++digits.size;
    for (std::size_t rest = count, at = digits.size; rest != 0; rest /= 10)
      digits.bytes[--at] = static_cast<char>('0' + rest % 10);
  }
  return all;
}();

template <bool with_states>
Chars tag_of(std::uint8_t state) {
  if constexpr (with_states) return state_letters[state];
  return {{state == 0 ? alphabet::dead : alphabet::live}, 1};
}

}  // namespace

// Writes tokens, and starts a new line before one that would not fit.
class BodyWriter::TokenWriter {
 public:
  static constexpr std::size_t longest_count = 20;
  // This is a count, a tag and a line end.
  static constexpr std::size_t longest_token = longest_count + 3;

  TokenWriter(char* out, std::size_t column) : out_{out}, line_end_{out + (line_width - column)} {}

  [[gnu::always_inline]] void put(std::uint64_t count, const Chars& tag) {
    char* const start = out_;
    if (count < short_counts.size()) [[likely]] {
      out_ = append(out_, short_counts[count]);
    } else {
      out_ = std::to_chars(out_, out_ + longest_count, count).ptr;
    }
    out_ = append(out_, tag);
    if (out_ <= line_end_) return;
    std::array<char, longest_count + sizeof tag.bytes> token{};
    std::memcpy(token.data(), start, token.size());
    std::memcpy(start + 1, token.data(), token.size());
    start_line_at(start);
    ++out_;
  }

  // Writes two tokens whose counts are short, with one check of the line's length for both.
  [[gnu::always_inline]] void put_short(std::size_t count, const Chars& tag, std::size_t next_count,
                                        const Chars& next_tag) {
    const auto put_first = [&](char* out) { return append(append(out, short_counts[count]), tag); };
    const auto put_second = [&](char* out) {
      return append(append(out, short_counts[next_count]), next_tag);
    };
    char* const start = out_;
    char* const middle = put_first(start);
    out_ = put_second(middle);
    if (out_ <= line_end_) [[likely]]
      return;
    out_ = put_second(middle > line_end_ ? put_first(start_line_at(start)) : start_line_at(middle));
  }

  [[nodiscard]] const char* end() const { return out_; }
  [[nodiscard]] std::size_t column() const {
    return line_width - static_cast<std::size_t>(line_end_ - out_);
  }

 private:
  static char* append(char* out, const Chars& chars) {
    const std::size_t size = chars.size;
    std::memcpy(out, chars.bytes.data(), chars.bytes.size());
    return out + size;
  }

  // Writes a line end, and gives the start of the next line.
  char* start_line_at(char* out) {
    *out++ = '\n';
    line_end_ = out + line_width;
    return out;
  }

  char* out_;
  char* line_end_;  // where a full line would end
};

BodyWriter::BodyWriter(writer::LimitedOutput& out, Box box, bool with_states)
    : out_{out}, with_states_{with_states}, box_{box} {}

void BodyWriter::add(writer::PackedRuns runs) {
  while (!runs.empty()) with_states_ ? add_some<true>(runs) : add_some<false>(runs);
}

template <bool with_states>
void BodyWriter::add_some(writer::PackedRuns& runs) {
  // A run writes up to three tokens. The room of a fourth is for the few bytes that are
  // overwritten.
  constexpr std::ptrdiff_t most_words =
      writer::LimitedOutput::longest_part / (4 * TokenWriter::longest_token);
  const std::uint32_t* const last = runs.next + std::min(most_words, runs.end - runs.next);
  TokenWriter tokens{out_.room(), column_};
  while (runs.next < last) {
    if (live_ != 0 && live_ < short_counts.size()) {
      add_usual_runs<with_states>(runs, last, tokens);
      if (runs.next == last) break;
    }
    const Point before = live_ != 0 ? runs.cursor : Point{box_.left, box_.top};
    const Run run = runs.take().as_run();
    const std::uint64_t down = distance(before.y, run.origin.y);
    const std::uint64_t dead = distance(down == 0 ? before.x : box_.left, run.origin.x);
    const std::uint8_t state = with_states ? run.state : 1;
    if (down != 0 || dead != 0 || state != state_) {
      if (live_ != 0) tokens.put(live_, tag_of<with_states>(state_));
      if (down != 0) tokens.put(down, {{alphabet::row_end}, 1});
      if (dead != 0) tokens.put(dead, tag_of<with_states>(0));
      live_ = run.length;
      state_ = state;
    } else if ((live_ += run.length) == 0) {
      // A whole row of the plane has 2^64 cells, which is one more than a count can be.
      tokens.put(max_size, tag_of<with_states>(state));
      live_ = 1;
    }
  }
  column_ = tokens.column();
  out_.wrote(tokens.end());
}

template <bool with_states>
[[gnu::noinline]] void BodyWriter::add_usual_runs(writer::PackedRuns& runs,
                                                  const std::uint32_t* last,
                                                  TokenWriter& shared_tokens) {
  // These copies stay in registers, where the originals would be loaded again after each character.
  TokenWriter tokens = shared_tokens;
  const std::uint32_t* next = runs.next;
  auto live = static_cast<std::size_t>(live_);
  std::uint8_t state = state_;
  std::uint64_t width = 0;
  for (; next != last; ++next) {
    const writer::RecordHead head{*next};
    const std::size_t dead = head.small_step();
    if (head.kind() != writer::RecordHead::small || dead == 0 || dead >= short_counts.size()) break;
    tokens.put_short(live, tag_of<with_states>(with_states ? state : 1), dead,
                     tag_of<with_states>(0));
    live = head.small_length();
    if constexpr (with_states) state = head.state();
    width += dead + live;
  }
  shared_tokens = tokens;
  runs.next = next;
  runs.cursor.x = moved(runs.cursor.x, width);
  live_ = live;
  state_ = state;
}

void BodyWriter::finish() {
  TokenWriter tokens{out_.room(), column_};
  if (live_ != 0) tokens.put(live_, with_states_ ? tag_of<true>(state_) : tag_of<false>(state_));
  tokens.put(1, {{alphabet::end}, 1});
  out_.wrote(tokens.end());
  out_.put("\n");
}

}  // namespace lifesax::formats
