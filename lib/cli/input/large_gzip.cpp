#include "cli/input/large_gzip.hpp"

#include "cli/input/channel.hpp"
#include "cli/input/isal_inflater.hpp"

#include <fstream>
#include <future>

namespace lifesax::cli {
namespace {

constexpr std::uintmax_t least_size = 256 << 10;
constexpr std::size_t chunk_size = 256 << 10;

struct Chunk {
  std::string bytes;
  std::uint64_t file_offset;  // how far the file has been read
};

Ending inflate_into(Channel<Chunk>& chunks, std::ifstream& file) {
  io::Gunzip gunzip{std::make_unique<IsalInflater>(), chunk_size};
  std::vector<char> input(chunk_size);
  std::uint64_t file_offset = 0;
  while (!gunzip.is_over()) {
    const auto count = static_cast<std::size_t>(file.read(input.data(), chunk_size).gcount());
    if (count == 0) break;
    file_offset += count;
    std::string_view rest{input.data(), count};
    for (std::string_view text; !(text = gunzip.next(rest)).empty();) {
      // The channel is closed only if the parser has stopped, and then the ending is not used.
      if (!chunks.push({std::string{text}, file_offset})) return Ending::bad_gzip;
    }
  }
  return gunzip.ending();
}

}  // namespace

std::optional<Result> read_large_gzip(const std::string& file, Sink& sink, const Options& options,
                                      const Progress& progress) {
  // A Parser does not know that its input has a checksum, and would stop before it.
  if (options.nth != 0) return std::nullopt;
  std::error_code not_on_disk;
  if (std::filesystem::file_size(file, not_on_disk) < least_size || not_on_disk)
    return std::nullopt;
  std::ifstream in{file, std::ios::binary};
  std::string magic(io::gzip_magic.size(), '\0');
  if (!in.read(magic.data(), std::ssize(magic)).seekg(0) || magic != io::gzip_magic)
    return std::nullopt;
  in.exceptions(std::ios::badbit);

  // Whichever side leaves first, even by an exception, closes the channel and so frees the other.
  Channel<Chunk> chunks{4};
  const auto close = [](Channel<Chunk>* channel) { channel->close(); };
  using Closer = std::unique_ptr<Channel<Chunk>, decltype(close)>;
  std::future<Ending> ending = std::async(std::launch::async, [&] {
    const Closer closer{&chunks, close};
    return inflate_into(chunks, in);
  });
  const Closer closer{&chunks, close};

  Parser parser{sink, options};
  while (const std::optional<Chunk> chunk = chunks.pop()) {
    if (parser.feed(chunk->bytes).stopped) return parser.finish();
    progress(chunk->file_offset);
  }
  return parser.finish_as(ending.get());
}

}  // namespace lifesax::cli
