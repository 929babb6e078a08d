/// Parse a whole input in one call. Calls share no state, so each may have its own thread.
#pragma once

#include <lifesax/parser.hpp>

#include <filesystem>
#include <iosfwd>

namespace lifesax {

/// Reads a file. Throws std::system_error if it cannot be opened or read.
LIFESAX_API Result read_file(const std::filesystem::path& path, Sink& sink,
                             const Options& options = {});

/// Reads standard input as it arrives. Throws std::system_error if it cannot be read.
LIFESAX_API Result read_stdin(Sink& sink, const Options& options = {});

/// Reads a stream opened in binary mode. Throws std::system_error if the stream is not good.
LIFESAX_API Result read_stream(std::istream& input, Sink& sink, const Options& options = {});

/// Reads bytes that are already in memory.
LIFESAX_API Result read_buffer(std::string_view bytes, Sink& sink, const Options& options = {});

}  // namespace lifesax
