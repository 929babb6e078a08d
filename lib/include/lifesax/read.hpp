/// Parse a whole input in one call. Each reader inflates gzip, which it tells by content.
/// Calls share no state, so each may have its own thread.
#pragma once

#include <lifesax/parser.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace lifesax {

/// Called after each chunk with the bytes read so far, before inflating. It may throw to cancel.
using Progress = std::function<void(std::uint64_t bytes)>;

/// Reads a file. Throws std::system_error if it cannot be opened or read.
LIFESAX_API Result read_file(const std::filesystem::path& path, Sink& sink,
                             const Options& options = {}, const Progress& progress = {});

/// Reads standard input as it arrives. Throws std::system_error if it cannot be read.
LIFESAX_API Result read_stdin(Sink& sink, const Options& options = {},
                              const Progress& progress = {});

/// Reads a stream opened in binary mode. Throws std::system_error if the stream is not good.
LIFESAX_API Result read_stream(std::istream& input, Sink& sink, const Options& options = {},
                               const Progress& progress = {});

/// A Parser that inflates gzip too, which it tells by content.
class LIFESAX_API InflatingParser {
 public:
  explicit InflatingParser(Sink& sink, const Options& options = {});
  ~InflatingParser();

  Result feed(std::string_view bytes);
  Result finish();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

/// Reads bytes that are already in memory.
LIFESAX_API Result read_buffer(std::string_view bytes, Sink& sink, const Options& options = {});

}  // namespace lifesax
