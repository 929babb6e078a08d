// For `many`, any input splits in the same way under any cuts, short cuts and skips, with bounded
// work. For `joined`, so do patterns that are joined with text and damage, and each sound one comes
// back as it does alone.
#include "core/read/input_parser.hpp"
#include "support/joined_patterns.hpp"
#include "targets.hpp"

#include <algorithm>

namespace lifesax::fuzz {
namespace {

class Found : public Transcript {
 public:
  struct One {
    Start start;
    std::vector<Stretch> cells = {};
    std::optional<Status> status = std::nullopt;
    std::string events = {};
  };

  explicit Found(std::string_view input, std::uint64_t skips_every = 0)
      : input_{input}, skips_every_{skips_every} {}

  void on_start(const Start& start) override {
    require(all.empty() || all.back().status, "a pattern ends before the next starts");
    require(all.empty() || (start.index == all.back().start.index + 1 && start.span.offset >= end_),
            "patterns come in order");
    require(start.span.offset < input_.size(), "a pattern starts inside the input");
    all.push_back({start});
    bytes.clear();
    if (skips_every_ != 0 && start.index % skips_every_ == 0) skip_pattern();
  }

  void on_run(const Run& run) override {
    require(!all.empty() && !all.back().status, "a cell is in a pattern");
    require(run.span.offset >= all.back().start.span.offset &&
                run.span.offset + run.span.length <= input_.size(),
            "a cell's bytes are in its pattern");
    all.back().cells.push_back(stretch_of(run));
    Transcript::on_run(run);
    if (skips_every_ != 0 && all.size() % skips_every_ == 1) skip_pattern();
  }

  // NOLINTNEXTLINE(bugprone-parent-virtual-call): the cells are wanted as runs
  void on_row(const Row& row) override { Sink::on_row(row); }

  // A repeated part may have a million bad bytes, whose messages would take gigabytes to record.
  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (bytes.size() < most_recorded) return Transcript::on_diagnostic(diagnostic);
    bytes += static_cast<char>(diagnostic.span.offset + static_cast<unsigned>(diagnostic.code));
  }

  void on_end(const End& end) override {
    if (all.empty())
      return require(end.status == Status::unsupported, "an input with no pattern is refused");
    require(!all.back().status, "a pattern ends once");
    Transcript::on_end(end);
    all.back().status = end.status;
    all.back().events = bytes;
    end_ = end.status == Status::unsupported ? 0 : end.span.offset;
  }

  std::vector<One> all;

 private:
  static constexpr std::size_t most_recorded = 4 << 20;

  std::string_view input_;
  std::uint64_t skips_every_;
  std::uint64_t end_ = 0;
};

bool have_same_starts(const Found& a, const Found& b) {
  return std::equal(
      a.all.begin(), a.all.end(), b.all.begin(), b.all.end(),
      [](const Found::One& x, const Found::One& y) { return x.start.span == y.start.span; });
}

std::uint64_t& bytes_searched() {
  static std::uint64_t count = 0;
  return count;
}

const scan::Kernels& searching_kernels() {
  static const scan::Kernels kernels = [] {
    scan::Kernels counting = scan::best();
    counting.find_line_ends = [](const char* text, std::size_t size, scan::LineEnds& ends,
                                 bool& is_plain) {
      bytes_searched() += size;
      return scan::best().find_line_ends(text, size, ends, is_plain);
    };
    counting.find_any = [](const char* text, std::size_t size, const scan::ByteSet& set) {
      const std::size_t index = scan::best().find_any(text, size, set);
      bytes_searched() += index;
      return index;
    };
    return counting;
  }();
  return kernels;
}

void check_pulled(std::string_view input, const Options& options, const Found& pushed) {
  if (excused(input.starts_with(io::gzip_magic), "the pulled reader would inflate the input"))
    return;
  RunReader parser{options};
  parser.feed(input);
  parser.finish();
  for (const Found::One& one : pushed.all) {
    require(parser.next_pattern(), "the pulled reader has as many patterns");
    if (one.start.index % 3 == 0) continue;
    std::vector<Stretch> cells;
    for (Runs runs = parser.next(); !runs.empty(); runs = parser.next()) {
      for (std::size_t i = 0; i < runs.size(); ++i)
        cells.push_back(stretch_of({{}, {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]}));
    }
    require(parser.done() && parser.summary().start->span == one.start.span,
            "a pulled pattern has its own start");
    require(excused(parser.result().status == Status::unsupported, "a pulled pattern is refused") ||
                (cells == one.cells && parser.result().status == one.status),
            "a pulled pattern has the pushed one's cells and status");
  }
  require(!parser.next_pattern(), "the pulled reader has no more patterns");
}

// A sink may stop or throw at any event, and may ask for a pattern that is not there.
void check_early_ends(std::string_view input, Options options, Choices& choices) {
  struct Quit {};
  struct Quitter : Transcript {
    using Transcript::Transcript;
    void on_start(const Start& start) override {
      if (start.index == throws_at) throw Quit{};
      if (start.index == skips_at) skip_pattern();
      if (start.index == stops_at) stop();
    }
    std::uint64_t throws_at = 0;
    std::uint64_t skips_at = 0;
    std::uint64_t stops_at = 0;
  };
  if (choices.one_in(3)) options.nth = 1 + choices.below(4);
  if (choices.one_in(3)) options.max_total_bytes = choices.below(input.size() + 1);
  Quitter whole{1 + choices.below(choices.one_in(2) ? 4 : 40)};
  whole.throws_at = choices.below(12);
  whole.skips_at = choices.below(4);
  whole.stops_at = choices.below(12);
  Quitter cut = whole;
  const auto read = [&](Quitter& sink, bool in_chunks) {
    core::InputParser parser{sink, options};
    try {
      in_chunks ? feed_in_chunks(parser, input, choices) : void(parser.feed(input));
      parser.finish(Ending::trailing_bytes);
    } catch (const Quit&) {
      require(parser.feed(input).stopped, "an exception ends the parse");
    }
    const std::size_t events = sink.events;
    parser.feed(input);
    require(sink.events == events, "no event follows the end of the parse");
  };
  read(whole, false);
  read(cut, true);
  require(cut.bytes == whole.bytes, "any cuts give the same events up to a stop");
}

Found split(std::string_view input, bool is_joined, Choices& choices) {
  // The cells of thousands of repeated trees would take gigabytes to record.
  const std::uint64_t most_listed =
      input.size() > core::Patience::for_each.bytes ? 20 : most_cells_listed;
  Options options{.format = some_options(choices).format, .max_cells = most_listed, .each = true};
  if (is_joined) options.format.reset();
  Found whole{input};
  bytes_searched() = 0;
  core::InputParser parser{whole, options, {&searching_kernels()}};
  feed_exact(parser, input);
  const Result result = parser.finish();
  // Each format goes over a file's detection window a few times, as it does when the file is alone.
  require(bytes_searched() <= 8 * core::format_table().rows.size() * input.size(),
          "no byte is searched again and again");
  require(whole.all.empty() || whole.all.back().status, "the last pattern ends");

  Found cut{input};
  core::InputParser in_chunks{cut, options, {.short_cuts = choices.one_in(2) ? 0U : ~0U}};
  feed_in_chunks(in_chunks, input, choices);
  require(in_chunks.finish() == result && have_same_starts(cut, whole),
          "any cuts give the same patterns");
  for (std::size_t index = 0; index < cut.all.size(); ++index)
    require(cut.all[index].events == whole.all[index].events, "any cuts give the same events");

  Found skipping{input, 2 + choices.below(2)};
  core::InputParser limited{skipping,
                            {.format = options.format,
                             .max_cells = most_listed,
                             .max_bytes = choices.below(200),
                             .each = true}};
  feed_in_chunks(limited, input, choices);
  limited.finish();
  require(have_same_starts(skipping, whole), "a skip or a limit costs only its own pattern");

  const std::uint64_t allowed = choices.below(input.size() + 1);
  Found cut_short{input};
  core::InputParser refusing{cut_short,
                             {.max_cells = most_listed, .each = true, .max_total_bytes = allowed}};
  refusing.feed(input);
  const auto ending = static_cast<Ending>(choices.below(3));
  require((refusing.finish(ending).status == Status::unsupported || allowed == input.size()) &&
              (cut_short.all.empty() || cut_short.all.back().status),
          "an input past its limit is refused");

  Found badly_ended{input};
  core::InputParser unzipped{badly_ended, options};
  unzipped.feed(input);
  require(unzipped.finish(ending).status != Status::ok || ending != Ending::bad_gzip,
          "bad gzip is never ok");

  check_pulled(input, options, whole);
  check_early_ends(input, options, choices);
  if (whole.all.empty()) return whole;
  options.nth = 1 + choices.below(whole.all.size());
  Found picked{input};
  core::InputParser picking{picked, options};
  if (choices.one_in(2)) picking.await_ending();
  feed_in_chunks(picking, input, choices);
  picking.finish();
  require(picked.all.size() == 1 && picked.all[0].events == whole.all[options.nth - 1].events,
          "the nth pattern is the same alone");
  return whole;
}

// A short seed reaches the limits on waiting by having a part between `{{` and `}}` repeated.
std::string with_part_repeated(std::string_view input) {
  const std::size_t start = input.find("{{");
  const std::size_t end = input.find("}}", start);
  if (end == npos || end - start < 40) return std::string{input};
  std::string text{input.substr(0, start)};
  while (text.size() < core::Patience::for_each.bytes + 4 * core::piece_size)
    text += input.substr(start + 2, end - start - 2);
  return text.append(input.substr(end + 2));
}

}  // namespace

void many(std::string_view input) {
  Choices choices{input};
  split(with_part_repeated(input), false, choices);
}

void joined(std::string_view input) {
  Choices choices{input};
  const JoinedPatterns all{input, choices};
  const Found found = split(all.text, true, choices);
  require(found.all.size() == all.parts.size(), "each pattern is found, and no other");
  for (std::size_t index = 0; index < found.all.size(); ++index) {
    const JoinedPatterns::Part& part = all.parts[index];
    const Found::One& one = found.all[index];
    require(one.start.span.offset == part.offset && one.start.span.line == part.line,
            "a pattern is at its own offset");
    require(one.status == (part.cells ? Status::ok : Status::damaged),
            "damage stays in its own pattern");
    require(!part.cells || normalised(one.cells) == *part.cells,
            "a sound pattern has the cells that it has alone");
  }
}

}  // namespace lifesax::fuzz
