#include "formats/rle/body_writer.hpp"

#include <charconv>
#include <cstring>

namespace lifesax::formats {
namespace {

using Chars = BodyWriter::Chars;

constexpr auto state_letters = [] {
  constexpr std::size_t letters = 'X' - 'A' + 1;
  std::array<Chars, 256> all{};
  all[0] = {{'.'}, 1};
  for (std::size_t state = 1; state < all.size(); ++state) {
    const auto letter = static_cast<char>('A' + (state - 1) % letters);
    const auto prefix = static_cast<char>('p' + (state - 1) / letters - 1);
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

// Writes tokens, and starts a new line before one that would not fit.
struct TokenWriter {
  static constexpr std::size_t longest_count = 20;

  [[gnu::always_inline]] void put(std::uint64_t count, const Chars& tag) {
    char* const start = out;
    if (count < short_counts.size()) [[likely]] {
      append(short_counts[count]);
    } else {
      out = std::to_chars(out, out + longest_count, count).ptr;
    }
    append(tag);
    if ((room -= out - start) < 0) [[unlikely]] {
      room = std::ptrdiff_t{BodyWriter::line_width} - (out++ - start);
      std::array<char, longest_count + sizeof tag.bytes> token{};
      std::memcpy(token.data(), start, token.size());
      std::memcpy(start + 1, token.data(), token.size());
      *start = '\n';
    }
  }

  void append(const Chars& chars) {
    const std::size_t size = chars.size;
    std::memcpy(out, chars.bytes.data(), chars.bytes.size());
    out += size;
  }

  char* out;
  std::ptrdiff_t room;  // on this line
};

}  // namespace

BodyWriter::BodyWriter(writer::Output& out, Box box, bool with_states)
    : out_{out}, tags_{state_letters}, left_{box.left}, next_{box.left, box.top} {
  if (with_states) return;
  highest_state_ = 1;
  tags_[0] = {{'b'}, 1};
  tags_[1] = {{'o'}, 1};
}

// Runs from a tree touch often and at random, so they are joined with no branch.
void BodyWriter::add(std::span<const writer::Stretch> stretches) {
  steps_.resize(std::max(steps_.size(), stretches.size() + 1));
  Step* latest = steps_.data();
  std::uint64_t state = latest->state;
  std::uint64_t more_live = latest->more_live;
  Point next = next_;
  const std::int64_t left = left_;
  const std::uint8_t highest_state = highest_state_;
  for (const writer::Stretch& stretch : stretches) {
    const std::uint64_t down = distance(next.y, stretch.origin.y);
    const std::uint64_t dead = distance(down == 0 ? next.x : left, stretch.origin.x);
    const std::uint64_t its_state = std::min(stretch.state, highest_state);
    const std::uint64_t apart = (down | dead | (state ^ its_state)) != 0 ? 1 : 0;
    state = its_state;
    more_live = ((more_live + 1) & (apart - 1)) + distance(stretch.origin.x, stretch.last_x);
    next = {moved(stretch.last_x, 1), stretch.origin.y};
    latest[1].rows_down = down;
    latest[1].dead = dead;
    latest[1].state = state;
    latest += apart;
    latest->more_live = more_live;
  }
  next_ = next;
  put_steps({steps_.data(), latest});
  steps_[0] = *latest;
}

void BodyWriter::put_steps(std::span<const Step> steps) {
  if (!steps.empty() && steps.front().state == 0) steps = steps.subspan(1);
  // Each step has up to four tokens, each perhaps with a line end, and a few bytes are overwritten.
  constexpr std::size_t steps_at_once =
      writer::Output::longest_part / (5 * (TokenWriter::longest_count + 3));
  const std::array<Chars, 256>& tags = tags_;
  for (; !steps.empty(); steps = steps.subspan(std::min(steps.size(), steps_at_once))) {
    TokenWriter tokens{out_.room(), static_cast<std::ptrdiff_t>(line_width - column_)};
    for (const Step& step : steps.first(std::min(steps.size(), steps_at_once))) {
      if (step.rows_down != 0) tokens.put(step.rows_down, {{'$'}, 1});
      if (step.dead != 0) tokens.put(step.dead, tags[0]);
      if (step.more_live == max_size) [[unlikely]]
        tokens.put(max_size, tags[step.state]);
      tokens.put(std::max<std::uint64_t>(step.more_live + 1, 1), tags[step.state]);
    }
    column_ = line_width - static_cast<std::size_t>(tokens.room);
    out_.wrote(tokens.out);
  }
}

void BodyWriter::finish() {
  put_steps({steps_.data(), 1});
  out_.put(column_ == line_width ? "\n!\n" : "!\n");
}

}  // namespace lifesax::formats
