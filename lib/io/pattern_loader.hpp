// Loads each pattern of an input whole, from bytes as they come, for Python and JavaScript. The
// loader throws nothing, since the WebAssembly build has no exceptions.
#pragma once

#include "core/messages.hpp"
#include "io/cell_gatherer.hpp"
#include "io/puller.hpp"
#include "io/tasks.hpp"

namespace lifesax::io {

class PatternLoader {
 public:
  explicit PatternLoader(const Options& options)
      : parser{options},
        gatherer{options.max_cells.value_or(0)},
        max_cells_{options.max_cells.value_or(0)} {}

  // Reads on until a pattern is whole. Gives false if that needs more bytes, or if none is left.
  bool load_next() {
    if (parser.done()) {
      has_too_many_cells_ = false;
      if (!parser.next_pattern()) return false;
      gatherer.restart(max_cells_);
    }
    for (Runs runs = parser.next(); !runs.empty(); runs = parser.next())
      has_too_many_cells_ = has_too_many_cells_ || !gatherer.add(runs);
    return parser.done();
  }

  // Gives the pattern that is whole, but for its cells, which are in the gatherer. One that has too
  // many is unsupported, and does not end the input.
  Pattern summed_up() {
    Pattern pattern{{}, {}, parser.summary(), {}, parser.result().status};
    if (has_too_many_cells_) {
      const Code code = Code::too_many_cells;
      const Span span = pattern.summary.start.value_or(Start{}).span;
      pattern.summary.diagnostics.push_back(
          {span, 1, code, Severity::fatal, core::message_for(code), {}, span.offset});
      pattern.status = Status::unsupported;
    }
    if (pattern.status == Status::unsupported) gatherer.restart(0);
    return pattern;
  }

  Puller parser;
  CellGatherer gatherer;

 private:
  std::uint64_t max_cells_;
  bool has_too_many_cells_ = false;
};

}  // namespace lifesax::io
