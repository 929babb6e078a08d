#include "io/decoder.hpp"
#include "io/paths.hpp"

#include <lifesax/read.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <istream>
#include <system_error>

namespace lifesax {
namespace {

// Large enough to make system calls cheap, small enough to stay in the level 2 cache.
using Chunk = std::array<char, 65536>;

// `fill` reads into a chunk and gives the count, which is 0 only at the end.
template <class Fill>
Result read_chunks(Fill fill, Sink& sink, const Options& options, const Progress& progress) {
  const auto decoder = std::make_unique<io::Decoder>(sink, options);
  const auto chunk = std::make_unique_for_overwrite<Chunk>();
  std::uint64_t total = 0;
  while (const std::size_t count = fill(*chunk)) {
    if (!decoder->feed({chunk->data(), count})) break;
    total += count;
    if (progress) progress(total);
  }
  return decoder->finish();
}

[[noreturn]] void fail(std::string_view what) {
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(), "cannot read " + std::string{what}};
}

Result read_descriptor(int descriptor, std::string_view what, Sink& sink, const Options& options,
                       const Progress& progress) {
  const auto fill = [&](Chunk& chunk) {
    while (true) {
      const ssize_t count = ::read(descriptor, chunk.data(), sizeof chunk);
      if (count >= 0) return static_cast<std::size_t>(count);
      if (errno != EINTR) fail(what);
    }
  };
  return read_chunks(fill, sink, options, progress);
}

}  // namespace

Result read_file(const std::filesystem::path& path, Sink& sink, const Options& options,
                 const Progress& progress) {
  const std::string name = io::name_of(path);
  const int descriptor = io::open_path(path, O_RDONLY);
  if (descriptor < 0) fail(name);
  const auto close = [](const int* opened) { ::close(*opened); };
  const std::unique_ptr<const int, decltype(close)> closer{&descriptor, close};
  return read_descriptor(descriptor, name, sink, options, progress);
}

Result read_stdin(Sink& sink, const Options& options, const Progress& progress) {
#ifdef _WIN32
  _setmode(STDIN_FILENO, O_BINARY);
#endif
  return read_descriptor(STDIN_FILENO, "standard input", sink, options, progress);
}

Result read_stream(std::istream& input, Sink& sink, const Options& options,
                   const Progress& progress) {
  if (input.fail()) throw std::ios_base::failure{"cannot read the stream"};
  // Straight from the buffer, so that a stream set to throw at its end does not.
  const auto fill = [&](Chunk& chunk) {
    return static_cast<std::size_t>(input.rdbuf()->sgetn(chunk.data(), std::ssize(chunk)));
  };
  return read_chunks(fill, sink, options, progress);
}

class InflatingParser::Impl : public io::Decoder {
 public:
  using Decoder::Decoder;
};

InflatingParser::InflatingParser(Sink& sink, const Options& options)
    : impl_{std::make_unique<Impl>(sink, options)} {}
InflatingParser::~InflatingParser() = default;

Result InflatingParser::feed(std::string_view bytes) {
  impl_->feed(bytes);
  return impl_->result();
}

Result InflatingParser::finish() { return impl_->finish(); }

Result read_buffer(std::string_view bytes, Sink& sink, const Options& options) {
  const auto decoder = std::make_unique<io::Decoder>(sink, options);
  decoder->feed(bytes);
  return decoder->finish();
}

}  // namespace lifesax
