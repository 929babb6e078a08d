// Any cuts give the same events and result as one buffer, also when the parse is ended early.
#include "support/harness.hpp"
#include "targets.hpp"

namespace lifesax::fuzz {
namespace {

struct Thrown {};

class Thrower : public Sink {
  void on_run(const Run& /*run*/) override { throw Thrown{}; }
};

void check_throwing_sink(std::string_view input) {
  Thrower sink;
  Parser parser{sink, {.max_cells = most_cells_listed, .max_bytes = most_bytes_of(input)}};
  try {
    parser.feed(input);
    parser.finish();
  } catch (const Thrown&) {
    const Result after = parser.feed(input);
    require(after.stopped && parser.finish() == after, "an exception ends the parse");
  }
}

// Gives the number of events.
std::size_t check_cuts(std::string_view input, const Options& options, std::size_t stop_at,
                       Choices& choices) {
  Transcript whole{stop_at};
  const Result expected = read_buffer(input, whole, options);
  require(stop_at == 0 || whole.events <= stop_at, "no event follows a stop");

  Transcript cut{stop_at};
  Parser first{cut, options};
  Parser parser{std::move(first)};
  feed_in_chunks(parser, input, choices);
  require(parser.finish() == expected, "any cuts give the same result");
  require(parser.feed(input) == expected && parser.finish() == expected,
          "a finished parser does nothing");
  require(cut.bytes == whole.bytes, "any cuts give the same events");
  return whole.events;
}

}  // namespace

void chunks(std::string_view input) {
  Choices choices{input};
  Options options = some_options(choices);
  options.max_bytes = choices.one_in(8) ? choices.below(input.size() + 1) : most_bytes_of(input);
  const std::size_t events = check_cuts(input, options, 0, choices);
  check_cuts(input, options, 1 + choices.below(events), choices);
  if (choices.one_in(8)) check_throwing_sink(input);
}

}  // namespace lifesax::fuzz
