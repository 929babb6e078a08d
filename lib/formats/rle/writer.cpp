// RLE, with its position in Golly's `#CXRLE` line.
#include "formats/rle/format.hpp"
#include "formats/rle/header.hpp"
#include "scan/scan.hpp"
#include "writer/encoder.hpp"
#include "writer/ordered_runs.hpp"

#include <charconv>
#include <cstring>

namespace lifesax::formats {
namespace {

using namespace sinks;
using namespace writer;

constexpr std::size_t line_width = 70;

// For sizes up to 2^64.
std::string decimal(Count size) {
  return size > max_size ? "18446744073709551616" : std::to_string(saturate(size));
}

// Whether a header gives this rule back, and takes no part of it for a key or for cells.
bool fits_header(const std::string& rule) {
  const std::string line = "rule = " + rule;
  const std::string padded = line + std::string(scan::padding, '\0');
  const auto header = RleHeader::read({padded.data(), line.size()}, true);
  return header.rule && header.rule->text == rule && !header.body_is_unclear;
}

// A few characters, which are copied as one word whatever their number.
struct Chars {
  std::array<char, 4> bytes{};
  std::uint32_t size = 0;
};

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
  static constexpr std::size_t longest_token = 24;

  [[gnu::always_inline]] void put(std::uint64_t count, const Chars& tag) {
    char* const start = out;
    if (count < short_counts.size()) [[likely]] {
      append(short_counts[count]);
    } else {
      out = std::to_chars(out, out + longest_token, count).ptr;
    }
    append(tag);
    column += static_cast<std::size_t>(out - start);
    if (column > line_width) [[unlikely]] {
      column = static_cast<std::size_t>(out++ - start);
      std::memmove(start + 1, start, column);
      *start = '\n';
    }
  }

  void append(const Chars& chars) {
    std::memcpy(out, chars.bytes.data(), chars.bytes.size());
    out += chars.size;
  }

  char* out;
  std::size_t column = 0;
};

class RleEncoder final : public Encoder {
 public:
  explicit RleEncoder(WriteContext& context)
      : context_{context}, runs_{context.options.max_memory} {}

  void add(const Run& run) override { runs_.add(run); }
  void add_batch(const Runs& runs) override { runs_.add(runs); }

  void finish() override {
    const std::string rule = context_.rule_as_word(fits_header);
    // With no rule, letters mean states only in a file that has no header either.
    const bool states = context_.has_states && grammar::allows_states(rule);
    if (context_.has_states && !states) context_.losses.insert(Loss::states);
    put_top(rule);
    put_body(states);
    context_.out.put("\n");
    context_.out.put(context_.rule_definition);
  }

 private:
  void put_top(const std::string& rule) {
    const Extent& extent = runs_.extent();
    const Box box = extent.box();
    std::string extended = "#CXRLE Pos=" + std::to_string(box.left) + ',' + std::to_string(box.top);
    if (const std::string& generation = context_.metadata.generation; !generation.empty()) {
      const std::string key = " Gen=" + generation;
      extended += extended.size() + key.size() <= line_width ? key : "\n#CXRLE" + key;
    }
    context_.out.put(extended + '\n');
    context_.put_hash_comments();
    context_.out.put("x = " + decimal(extent.width()) + ", y = " + decimal(extent.height()) +
                     (rule.empty() ? "" : ", rule = ") + rule + '\n');
  }

  void put_body(bool states) {
    std::array<Chars, 256> tags = state_letters;
    if (!states) {
      tags.fill({{'o'}, 1});
      tags[0] = {{'b'}, 1};
    }
    Output& out = context_.out;
    std::size_t column = 0;
    Pen pen{runs_.extent().box()};
    runs_.walk([&](const Stretch& stretch) {
      TokenWriter tokens{out.room(), column};
      const Pen::Move move = pen.move_over(stretch);
      if (move.rows_down != 0) tokens.put(move.rows_down, {{'$'}, 1});
      if (move.dead_cells != 0) tokens.put(move.dead_cells, tags[0]);
      std::uint64_t length = distance(stretch.origin.x, stretch.last_x) + 1;
      // A row across the whole plane has one cell more than a count can say.
      if (length == 0) [[unlikely]] {
        tokens.put(max_size, tags[stretch.state]);
        length = 1;
      }
      tokens.put(length, tags[stretch.state]);
      column = tokens.column;
      out.wrote(tokens.out);
    });
    out.put(column == line_width ? "\n!" : "!");
  }

  WriteContext& context_;
  OrderedRuns runs_;
};

}  // namespace

std::unique_ptr<Encoder> make_rle_encoder(WriteContext& context) {
  return std::make_unique<RleEncoder>(context);
}

}  // namespace lifesax::formats
