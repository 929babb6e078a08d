// Large gzip files, where inflating is most of the work. ISA-L does it on a second thread, and is
// several times as fast as the zlib that the library uses.
#pragma once

#include <lifesax/read.hpp>

namespace lifesax::cli {

// Gives nothing, and sends no event, unless the file is a large one on disk that starts as gzip.
// Throws std::system_error if it cannot be read.
std::optional<Result> read_large_gzip(const std::string& file, Sink& sink, Options options);

}  // namespace lifesax::cli
