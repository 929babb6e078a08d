// Pulling a parser's runs from C.
#include "capi/handle.hpp"

namespace lifesax::capi {
namespace {

ReadOptions options_for_pulling(lifesax_parser& parser) {
  ReadOptions options{.parser = parser.options,
                      .summary = parser.summary_options,
                      .observer = &parser.callbacks,
                      .transform = parser.transform};
  if (!parser.options.each) {
    options.summary = {.max_memory = 0, .max_text = 0, .max_diagnostics = 0};
    options.observer = &parser.last_sink();
  }
  return options;
}

// Makes lifesax_pull ask this reader for its batches.
template <class Reader>
void pull_from(std::shared_ptr<Reader> reader, lifesax_parser& parser) {
  if (parser.options.each) {
    parser.pulled_summary = [reader] { return reader->summary(); };
    parser.pull_pattern = [reader, &parser] {
      const bool has_moved = reader->next_pattern();
      parser.result = to_c(reader->result());
      return has_moved ? reader->summary().start : std::nullopt;
    };
  }
  parser.pull = [reader = std::move(reader), &parser] {
    const RunBatch batch = reader->next();
    parser.result = to_c(reader->result());
    if constexpr (std::is_same_v<Reader, RunParser>) {
      parser.is_done = reader->done();
    } else {
      parser.is_done = batch.empty();
    }
    return batch;
  };
}

}  // namespace
}  // namespace lifesax::capi

lifesax_error lifesax_pull_file(lifesax_parser* parser, const char* path) {
  namespace capi = lifesax::capi;
  if (parser == nullptr || path == nullptr || parser->started) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading([&] {
    parser->started = true;
    capi::pull_from(std::make_shared<lifesax::RunReader>(capi::path_from(path),
                                                         capi::options_for_pulling(*parser)),
                    *parser);
  });
}

lifesax_error lifesax_pull_bytes(lifesax_parser* parser, const void* bytes, size_t size) {
  if (parser == nullptr || (bytes == nullptr && size != 0) || (parser->started && !parser->lend) ||
      parser->has_bytes_to_pull)
    return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    if (!parser->lend) {
      const auto reader =
          std::make_shared<lifesax::RunParser>(lifesax::capi::options_for_pulling(*parser));
      lifesax::capi::pull_from(reader, *parser);
      parser->lend = [reader](std::string_view some) {
        some.empty() ? reader->finish() : reader->feed(some);
      };
      parser->started = true;
    }
    parser->lend({static_cast<const char*>(bytes), size});
    parser->has_bytes_to_pull = size != 0;
  });
}

lifesax_error lifesax_pull(lifesax_parser* parser, const lifesax_batch** batch) {
  if (batch != nullptr) *batch = nullptr;
  if (parser == nullptr || batch == nullptr) return LIFESAX_ERROR_ARGUMENT;
  if (!parser->pull && parser->guard.error == LIFESAX_OK) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading([&] {
    const lifesax::RunBatch runs = parser->pull();
    parser->batch = {runs.size(), runs.x.data(), runs.y.data(), runs.lengths.data(),
                     runs.states.data()};
    if (runs.empty()) {
      // At the end of one pattern, the bytes may still hold others.
      if (!parser->options.each || !parser->is_done) parser->has_bytes_to_pull = false;
    } else {
      *batch = &parser->batch;
    }
  });
}

lifesax_error lifesax_pull_pattern(lifesax_parser* parser, const lifesax_start** start) {
  if (start != nullptr) *start = nullptr;
  if (parser == nullptr || start == nullptr) return LIFESAX_ERROR_ARGUMENT;
  if (!parser->pull_pattern && parser->guard.error == LIFESAX_OK) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading([&] {
    if (const std::optional<lifesax::Start> next = parser->pull_pattern()) {
      parser->is_done = false;
      *start = &(parser->start = lifesax::capi::to_c(*next));
    } else {
      parser->has_bytes_to_pull = false;
    }
  });
}

int lifesax_pull_is_done(const lifesax_parser* parser) {
  return parser != nullptr && parser->is_done ? 1 : 0;
}
