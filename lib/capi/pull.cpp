// Pulling a parser's runs from C.
#include "capi/handle.hpp"

namespace capi = lifesax::capi;

lifesax::Options lifesax_parser::options_for_pulling() {
  started = true;
  lifesax::Options observed = options;
  observed.observer = &observers;
  return observed;
}

lifesax_error lifesax_pull_file(lifesax_parser* parser, const char* path) {
  if (parser == nullptr || path == nullptr || parser->started) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading(
      [&] { parser->reader.emplace(capi::path_from(path), parser->options_for_pulling()); });
}

lifesax_error lifesax_pull_bytes(lifesax_parser* parser, const void* bytes, size_t size) {
  if (parser == nullptr || (bytes == nullptr && size != 0) ||
      (parser->started && !parser->is_lent_bytes) || parser->has_bytes_to_pull)
    return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    parser->is_lent_bytes = true;
    if (!parser->reader) parser->reader.emplace(parser->options_for_pulling());
    size == 0 ? parser->reader->finish()
              : parser->reader->feed({static_cast<const char*>(bytes), size});
    parser->has_bytes_to_pull = size != 0;
  });
}

lifesax_error lifesax_pull(lifesax_parser* parser, const lifesax_batch** batch) {
  if (batch != nullptr) *batch = nullptr;
  if (parser == nullptr || batch == nullptr) return LIFESAX_ERROR_ARGUMENT;
  if (!parser->reader && parser->guard.error == LIFESAX_OK) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading([&] {
    const lifesax::Runs runs = parser->reader->next();
    parser->result = capi::to_c(parser->reader->result());
    parser->batch = {runs.size(), runs.x.data(), runs.y.data(), runs.lengths.data(),
                     runs.states.data()};
    if (runs.empty()) {
      // At the end of one pattern, the bytes may still hold others.
      if (!parser->options.each || !parser->reader->done()) parser->has_bytes_to_pull = false;
    } else {
      *batch = &parser->batch;
    }
  });
}

lifesax_error lifesax_pull_pattern(lifesax_parser* parser, const lifesax_start** start) {
  if (start != nullptr) *start = nullptr;
  if (parser == nullptr || start == nullptr) return LIFESAX_ERROR_ARGUMENT;
  if (!(parser->reader && parser->options.each) && parser->guard.error == LIFESAX_OK)
    return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading([&] {
    const bool has_moved = parser->reader->next_pattern();
    parser->result = capi::to_c(parser->reader->result());
    if (has_moved) {
      *start = &(parser->start = capi::to_c(*parser->reader->summary().start));
    } else {
      parser->has_bytes_to_pull = false;
    }
  });
}

int lifesax_pull_is_done(const lifesax_parser* parser) {
  return parser != nullptr && parser->reader && parser->reader->done() ? 1 : 0;
}
