// The grammar is the definition. With any of the short cuts on, the events are the same.
#include "support/harness.hpp"
#include "targets.hpp"

namespace lifesax::fuzz {

void short_cuts(std::string_view input) {
  Choices choices{input};
  const Options options = some_options(choices);
  const std::size_t stop_at = choices.one_in(4) ? choices.below(input.size() / 4 + 4) : 0;
  Transcript by_grammar{stop_at};
  const Result expected = parse_whole(input, by_grammar, options, {.short_cuts = 0});

  for (const unsigned switches : {~0U, 1U << choices.below(2)}) {
    Transcript got{stop_at};
    require(parse_whole(input, got, options, {.short_cuts = switches}) == expected,
            "short cuts give the grammar's result");
    require(got.bytes == by_grammar.bytes, "short cuts give the grammar's events");
  }
}

}  // namespace lifesax::fuzz
