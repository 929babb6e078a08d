#include "cli/input/large_gzip.hpp"

#include "cli/input/channel.hpp"
#include "cli/input/gzip_file.hpp"
#include "cli/input/input.hpp"
#include "io/pipeline.hpp"

#include <future>
#include <utility>

namespace lifesax::cli {
namespace {

constexpr std::uintmax_t least_size = 256 << 10;
constexpr std::size_t chunk_size = 256 << 10;

struct Chunk {
  std::string bytes;
  std::uint64_t file_offset;  // how far the file has been read
};

Ending inflate_into(Channel<Chunk>& chunks, const std::string& path) {
  GzipFile file{path, chunk_size};
  for (std::string_view text; !(text = file.read()).empty();) {
    // The channel is closed only if the parser has stopped, and then the ending is not used.
    if (!chunks.push({std::string{text}, file.bytes_read()})) break;
  }
  return file.ending();
}

}  // namespace

std::optional<Result> read_large_gzip(const std::string& file, Sink& sink, Options options) {
  std::error_code not_on_disk;
  if (std::filesystem::file_size(file, not_on_disk) < least_size || not_on_disk ||
      first_bytes({file}, io::gzip_magic.size()) != io::gzip_magic)
    return std::nullopt;

  // Whichever side leaves first, even by an exception, closes the channel and so frees the other.
  Channel<Chunk> chunks{4};
  const auto close = [](Channel<Chunk>* channel) { channel->close(); };
  using Closer = std::unique_ptr<Channel<Chunk>, decltype(close)>;
  std::future<Ending> ending = std::async(std::launch::async, [&] {
    const Closer closer{&chunks, close};
    return inflate_into(chunks, file);
  });
  const Closer closer{&chunks, close};

  // Progress counts the bytes of the file, which the parser does not see.
  const auto progress = std::exchange(options.progress, nullptr);
  const auto pipeline = std::make_unique<io::Pipeline>(sink, options);
  pipeline->expect_inflated_bytes();
  while (const std::optional<Chunk> chunk = chunks.pop()) {
    if (pipeline->feed(chunk->bytes).stopped) return pipeline->finish();
    progress(chunk->file_offset);
  }
  return pipeline->finish(ending.get());
}

}  // namespace lifesax::cli
