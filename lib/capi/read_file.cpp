// On its own, so that a program that only feeds bytes links no file or gzip code.
#include "capi/handle.hpp"

#include <cerrno>
#include <system_error>

lifesax_error lifesax_read_file(lifesax_parser* parser, const char* path) {
  if (parser == nullptr || path == nullptr || parser->started) return LIFESAX_ERROR_ARGUMENT;
  int cause = 0;
  const lifesax_error error = parser->guarded([&] {
    parser->started = true;
    parser->parser.reset();
    try {
      parser->result = lifesax::capi::to_c(read_file(path, parser->sink(), parser->options));
    } catch (const std::system_error& failure) {
      cause = failure.code().value();
      parser->error = LIFESAX_ERROR_READ;
    }
  });
  if (error == LIFESAX_ERROR_READ) errno = cause;
  return error;
}
