#include "io/byte_source.hpp"

#include "io/paths.hpp"

#include <unistd.h>

#include <istream>
#include <system_error>

namespace lifesax::io {

ByteSource::ByteSource(const Options& options)
    : progress_{options.progress}, name_{"standard input"}, descriptor_{STDIN_FILENO} {
#ifdef _WIN32
  _setmode(STDIN_FILENO, O_BINARY);
#endif
}

ByteSource::ByteSource(const std::filesystem::path& path, const Options& options)
    : progress_{options.progress},
      name_{name_of(path)},
      descriptor_{open_path(path, O_RDONLY)},
      owns_descriptor_{true} {
  if (descriptor_ < 0) fail();
}

// The bytes come straight from the buffer, so that a stream set to throw at its end does not.
ByteSource::ByteSource(std::istream& input, const Options& options)
    : progress_{options.progress}, stream_{input.rdbuf()} {
  if (input.fail()) throw std::ios_base::failure{"cannot read the stream"};
}

ByteSource::~ByteSource() {
  if (owns_descriptor_) ::close(descriptor_);
}

std::string_view ByteSource::read() {
  const std::size_t count =
      stream_ == nullptr ? read_descriptor()
                         : static_cast<std::size_t>(stream_->sgetn(chunk_->data(), sizeof(Chunk)));
  total_ += count;
  return {chunk_->data(), count};
}

std::size_t ByteSource::read_descriptor() {
  while (true) {
    const ssize_t count = ::read(descriptor_, chunk_->data(), sizeof(Chunk));
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail();
    // The signal may be a request to cancel, and a pipe may stay silent for ever.
    if (progress_) progress_(total_);
  }
}

void ByteSource::fail() const {
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(), "cannot read " + name_};
}

}  // namespace lifesax::io
