#include "core/detect/sample.hpp"

#include "grammar/grammar.hpp"

#include <numeric>

namespace lifesax::core {
namespace {

struct IgnoringRemarks {
  template <Description::Kind kind>
  void on(grammar::Remark<kind>, grammar::Text) {}
};

class SampleWalker final : public LineHandler {
 public:
  SampleWalker(const Sample& sample, const Sample::Visit& visit) : sample_{sample}, visit_{visit} {}

  void read(const Piece& piece) override {
    if (piece.text.empty() || piece.offset == sample_.hidden_line) return;
    if (piece.first()) kind_ = kind_of(piece.text, sample_.formats);
    done_ = !visit_(piece, kind_);
  }

  [[nodiscard]] bool halted() const override { return done_; }

 private:
  const Sample& sample_;
  const Sample::Visit& visit_;
  LineKind kind_{};
  bool done_ = false;
};

void walk(const Sample& sample, std::uint64_t from, const Sample::Visit& visit) {
  SampleWalker walker{sample, visit};
  Bystander ignoring;
  Wrapping wrapping = sample.wrapping;
  // A walk that does not start at the top starts inside the wrapping, after a line's margin.
  if (from > wrapping.start && !wrapping.is_none()) wrapping.lead = wrapping.start = from;
  sample.unwrapper.restart(wrapping, walker, ignoring);
  sample.framer.restart({{from, 0, sample.line}});
  sample.unwrapper.feed(sample.framer, sample.bytes, sample.end);
  if (sample.ends_with_line) sample.framer.finish(sample.unwrapper);
}

}  // namespace

bool is_comment(std::string_view line) {
  IgnoringRemarks ignoring;
  return grammar::match(line, grammar::preamble_line, ignoring);
}

LineKind kind_of(std::string_view line, const FormatTable& formats) {
  if (is_comment(line)) return LineKind::comment;
  if (formats.any(&Recognition::is_header, line)) return LineKind::header;
  return line.starts_with('#') ? LineKind::directive : LineKind::content;
}

// The long rows of a drawing have only dots and one other character. The compiler counts two known
// bytes a vector at a time, provided that a stretch is short enough for its counts to fit in bytes.
void Census::add(std::string_view text) {
  constexpr std::size_t longest_stretch = 240;
  constexpr std::size_t shortest_stretch = 32;
  const auto tally = [&](char byte) -> auto& { return counts_[static_cast<unsigned char>(byte)]; };
  const std::size_t first_other = text.find_first_not_of('.');
  const char other = first_other == std::string_view::npos ? 'O' : text[first_other];
  while (text.size() >= shortest_stretch) {
    const std::string_view stretch = text.substr(0, longest_stretch);
    std::uint8_t dots = 0;
    std::uint8_t others = 0;
    for (const char byte : stretch) {
      dots = static_cast<std::uint8_t>(dots + (byte == '.' ? 1 : 0));
      others = static_cast<std::uint8_t>(others + (byte == other ? 1 : 0));
    }
    if (std::size_t{dots} + others != stretch.size()) break;
    tally('.') += dots;
    tally(other) += others;
    text.remove_prefix(stretch.size());
  }
  for (const char byte : text) ++tally(byte);
}

std::uint32_t Census::count(std::string_view bytes) const {
  std::uint32_t sum = 0;
  for (const char byte : bytes) sum += count(byte);
  return sum;
}

std::optional<char> Census::usual_live_cell() const {
  constexpr std::string_view live_cells = "O*oxX";
  const std::uint32_t all = std::accumulate(counts_.begin(), counts_.end(), std::uint32_t{0});
  const std::uint32_t drawn = count('.') + count(live_cells);
  if (2 * (drawn + count(' ')) <= all) return std::nullopt;

  // Indented prose or code is mostly spaces too, but has far more kinds of character than a grid.
  constexpr std::ptrdiff_t kinds_in_text = 20;
  const auto kinds =
      std::count_if(counts_.begin(), counts_.end(), [](std::uint32_t n) { return n != 0; });
  if (kinds >= kinds_in_text && 2 * drawn <= all - count(' ')) return std::nullopt;

  // A drawing with no live cell has no usual one, and gets a character that no format prefers.
  if (count(live_cells) == 0) return live_cells.back();
  return *std::max_element(live_cells.begin(), live_cells.end(),
                           [&](char a, char b) { return count(a) < count(b); });
}

void Sample::for_each(const Visit& visit) const { walk(*this, offset, visit); }

void Sample::for_each_from(LineKind kind, const Visit& visit) const {
  if (const auto first = firsts[static_cast<std::size_t>(kind)]) walk(*this, *first, visit);
}

std::uint64_t Sample::for_each_below_titles(
    LineTest is_title, const std::function<bool(std::string_view line)>& visit) const {
  constexpr int most_titles = 3;
  int titles = 0;
  std::optional<std::uint64_t> start;
  for_each_from(LineKind::content, [&](const Piece& piece, LineKind kind) {
    if (kind != LineKind::content || !piece.first()) return true;
    if (!start && is_title(piece.text)) return ++titles <= most_titles;
    if (!start) start = piece.offset;
    return visit(piece.text);
  });
  return start.value_or(0);
}

std::optional<std::uint64_t> Sample::find(LineKind kind, LineTest test) const {
  std::optional<std::uint64_t> found;
  for_each_from(kind, [&](const Piece& piece, LineKind its_kind) {
    if (its_kind == kind && piece.first() && test(piece.text)) found = piece.offset;
    return !found;
  });
  return found;
}

bool Sample::first_content_is(LineTest test) const {
  bool passed = false;
  for_each_from(LineKind::content, [&](const Piece& piece, LineKind kind) {
    passed = kind == LineKind::content && test(piece.text);
    return kind != LineKind::content;
  });
  return passed;
}

std::uint64_t Sample::content_offset() const {
  return firsts[static_cast<std::size_t>(LineKind::content)].value_or(preamble_end);
}

const Census& Sample::census() const {
  if (counted) return *counted;
  counted.emplace();
  for_each_from(LineKind::content, [&](const Piece& piece, LineKind kind) {
    if (kind == LineKind::content) counted->add(piece.text);
    return true;
  });
  return *counted;
}

}  // namespace lifesax::core
