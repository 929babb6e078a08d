#include "cli/input/large_gzip.hpp"

#include "cli/input/channel.hpp"

#include <isa-l/igzip_lib.h>

#include <fstream>
#include <future>

namespace lifesax::cli {
namespace {

constexpr std::uintmax_t least_size = 256 << 10;
constexpr std::size_t chunk_size = 256 << 10;
constexpr std::string_view gzip_magic = "\x1F\x8B";

struct Chunk {
  std::string bytes;
  std::uint64_t file_offset;  // how far the file has been read
};

// Treats members, zeros between them and other bytes after them as the library's readers do.
class Inflater {
 public:
  explicit Inflater(std::ifstream& file) : file_{file} { isal_inflate_init(&state_); }

  Ending inflate_into(Channel<Chunk>& chunks) {
    while (skip_zeros()) {
      if (!starts_member()) return Ending::trailing_bytes;
      if (!inflate_member(chunks)) return Ending::bad_gzip;
    }
    return Ending::complete;
  }

 private:
  // Gives whether there is any input.
  bool fill() {
    if (state_.avail_in != 0) return true;
    file_.read(reinterpret_cast<char*>(input_.data()), std::ssize(input_));
    state_.next_in = input_.data();
    state_.avail_in = static_cast<std::uint32_t>(file_.gcount());
    file_offset_ += state_.avail_in;
    return state_.avail_in != 0;
  }

  bool skip_zeros() {
    for (; fill(); ++state_.next_in, --state_.avail_in) {
      if (*state_.next_in != 0) return true;
    }
    return false;
  }

  bool starts_member() {
    const int second = state_.avail_in > 1 ? state_.next_in[1] : file_.peek();
    return *state_.next_in == gzip_magic[0] &&
           (second == EOF || static_cast<char>(second) == gzip_magic[1]);
  }

  bool inflate_member(Channel<Chunk>& chunks) {
    isal_inflate_reset(&state_);
    state_.crc_flag = ISAL_GZIP;
    while (state_.block_state != ISAL_BLOCK_FINISH) {
      const bool has_input = fill();
      state_.next_out = output_.data();
      state_.avail_out = chunk_size;
      const int status = isal_inflate(&state_);
      const bool made_output = state_.avail_out != chunk_size;
      if (made_output &&
          !chunks.push({{reinterpret_cast<char*>(output_.data()), chunk_size - state_.avail_out},
                        file_offset_}))
        return false;
      if (status != ISAL_DECOMP_OK || (!has_input && !made_output)) return false;
    }
    return true;
  }

  std::ifstream& file_;
  std::uint64_t file_offset_ = 0;
  inflate_state state_{};
  std::array<std::uint8_t, chunk_size> input_{};
  std::array<std::uint8_t, chunk_size> output_{};
};

}  // namespace

std::optional<Result> read_large_gzip(const std::string& file, Sink& sink, const Options& options,
                                      const Progress& progress) {
  std::error_code not_on_disk;
  if (std::filesystem::file_size(file, not_on_disk) < least_size || not_on_disk)
    return std::nullopt;
  std::ifstream in{file, std::ios::binary};
  std::string magic(gzip_magic.size(), '\0');
  if (!in.read(magic.data(), std::ssize(magic)).seekg(0) || magic != gzip_magic)
    return std::nullopt;
  in.exceptions(std::ios::badbit);

  // Whichever side leaves first, even by an exception, closes the channel and so frees the other.
  Channel<Chunk> chunks{4};
  const auto close = [](Channel<Chunk>* channel) { channel->close(); };
  using Closer = std::unique_ptr<Channel<Chunk>, decltype(close)>;
  std::future<Ending> ending = std::async(std::launch::async, [&] {
    const Closer closer{&chunks, close};
    return std::make_unique<Inflater>(in)->inflate_into(chunks);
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
