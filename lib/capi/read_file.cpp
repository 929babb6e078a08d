// On its own, so that a program that only feeds bytes links no file or gzip code.
#include "capi/handle.hpp"

lifesax_error lifesax_read_file(lifesax_parser* parser, const char* path) {
  if (parser == nullptr || path == nullptr || parser->started) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded_reading([&] {
    parser->started = true;
    parser->has_read_file = true;
    parser->set_result(read_file(lifesax::capi::path_from(path), parser->sink(), parser->options));
  });
}

lifesax_error lifesax_feed_inflating(lifesax_parser* parser, const void* bytes, size_t size) {
  if (parser == nullptr || (bytes == nullptr && size != 0) ||
      (parser->started && !parser->feed_inflating))
    return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    if (!parser->feed_inflating) {
      const auto inflating =
          std::make_shared<lifesax::InflatingParser>(parser->sink(), parser->options);
      parser->finish_inflating = [inflating] { return inflating->finish(); };
      parser->feed_inflating = [inflating](std::string_view some) { return inflating->feed(some); };
      parser->started = true;
    }
    parser->set_result(parser->feed_inflating({static_cast<const char*>(bytes), size}));
  });
}
