// A pulled reader gives the runs, the diagnostics and the result that a sink is pushed, under any
// cuts, and it can be left at any point.
#include "support/gzip.hpp"
#include "support/harness.hpp"
#include "targets.hpp"

#include <sstream>

namespace lifesax::fuzz {
namespace {

using PlainRun = std::tuple<std::int64_t, std::int64_t, std::uint64_t, std::uint8_t>;

struct Outcome {
  std::vector<PlainRun> runs;
  Result result;
  std::vector<std::pair<Code, Span>> diagnostics;
  std::optional<Box> box;

  void add(const Runs& batch) {
    require(batch.size() <= 65536, "a batch is bounded");
    for (std::size_t i = 0; i < batch.size(); ++i)
      runs.emplace_back(batch.x[i], batch.y[i], batch.lengths[i], batch.states[i]);
  }

  void end_with(const Result& last, const Summary& summary) {
    result = last;
    box = summary.box;
    for (const Diagnostic& found : summary.diagnostics)
      diagnostics.emplace_back(found.code, found.span);
  }

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

Outcome pushed(std::string_view file, const Options& options) {
  struct Lister : Sink {
    void on_run(const Run& run) override {
      outcome.runs.emplace_back(run.origin.x, run.origin.y, run.length, run.state);
    }
    Outcome outcome;
  } lister;
  Summarizer summarizer{{.max_memory = 0}};
  Tee both{summarizer, lister};
  const Result result = read_buffer(file, both, options);
  lister.outcome.end_with(result, summarizer.summary());
  return lister.outcome;
}

// Leaves the reader, unfinished, once it has given `most_batches`.
Outcome pulled_in_chunks(std::string_view file, const Options& options, std::size_t most_batches,
                         Choices& choices) {
  Outcome outcome;
  RunReader parser{options};
  const std::size_t scale =
      choices.pick(std::array<std::size_t, 3>{3, 70, 9000}) + file.size() / 512;
  while (!parser.done()) {
    const std::string_view front = file.substr(0, choices.below(scale + 1));
    const std::vector<char> chunk(front.begin(), front.end());
    parser.feed({chunk.data(), chunk.size()});
    file.remove_prefix(chunk.size());
    if (file.empty()) parser.finish();
    for (Runs batch; !(batch = parser.next()).empty(); outcome.add(batch)) {
      if (most_batches-- == 0) return outcome;
    }
    require(!file.empty() || parser.done(), "a reader that has all its input comes to an end");
  }
  require(parser.next().empty(), "a reader that is done gives nothing more");
  outcome.end_with(parser.result(), parser.summary());
  return outcome;
}

Outcome pulled_in_two_loops(std::string_view file, const Options& options) {
  Outcome outcome;
  std::istringstream stream{std::string{file}};
  RunReader reader{stream, options};
  outcome.add(*reader.begin());
  for (const Runs& batch : reader) outcome.add(batch);
  outcome.end_with(reader.result(), reader.summary());
  return outcome;
}

}  // namespace

void pulled(std::string_view input) {
  Choices choices{input};
  Options options = some_options(choices);
  // A tree must have several batches before a reader can be left amid it.
  options.max_cells = choices.one_in(8) ? 100'000 : most_cells_listed;
  options.max_bytes = choices.one_in(8) ? choices.below(input.size() + 1) : 1 << 20;
  if (choices.one_in(4))
    options.region = Box{-3, 1, static_cast<std::int64_t>(choices.below(99)), 40};
  if (choices.one_in(4)) options.transform = {.turn = 90, .to_origin = choices.one_in(2)};
  const std::string file = choices.one_in(4) ? Member{input, {}, 1}.bytes : std::string{input};

  const Outcome expected = pushed(file, options);
  require(pulled_in_chunks(file, options, npos, choices) == expected,
          "fed bytes give what is pushed");
  require(pulled_in_two_loops(file, options) == expected, "a stream gives what is pushed");
  const auto some = pulled_in_chunks(file, options, choices.below(4), choices).runs;
  require(some.size() <= expected.runs.size() &&
              std::equal(some.begin(), some.end(), expected.runs.begin()),
          "a reader that is left has given the first runs");
}

}  // namespace lifesax::fuzz
