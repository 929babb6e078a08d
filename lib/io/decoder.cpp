#include "io/decoder.hpp"

#include <new>

namespace lifesax::io {
namespace {

constexpr std::string_view gzip_magic = "\x1F\x8B";
constexpr int gzip_only = 16 + MAX_WBITS;
constexpr std::size_t chunk_size = 65536;

}  // namespace

Decoder::~Decoder() {
  if (!inflated_.empty()) inflateEnd(&zlib_);
}

bool Decoder::feed(std::string_view bytes) {
  if (state_ == State::sniffing) {
    const std::string_view more = bytes.substr(0, gzip_magic.size() - magic_.size());
    magic_ += more;
    bytes.remove_prefix(more.size());
    if (magic_.size() < gzip_magic.size()) return true;
    start();
  }
  return pass(bytes);
}

Result Decoder::finish() {
  if (state_ == State::sniffing) start();
  if (state_ == State::trailing) return engine_.finish(Ending::trailing_bytes);
  const bool whole = state_ == State::plain || state_ == State::between_members;
  return engine_.finish(whole ? Ending::complete : Ending::bad_gzip);
}

void Decoder::start() {
  state_ = State::plain;
  if (magic_ == gzip_magic) {
    inflated_.resize(chunk_size);
    if (inflateInit2(&zlib_, gzip_only) != Z_OK) throw std::bad_alloc{};
    state_ = State::in_member;
  }
  pass(magic_);
}

bool Decoder::pass(std::string_view bytes) {
  if (state_ == State::plain) return !engine_.feed(bytes).stopped;
  while (!bytes.empty() && state_ != State::broken && state_ != State::trailing) {
    if (state_ == State::between_members) {
      // Tape and block devices pad with zeros, which gzip itself ignores.
      bytes.remove_prefix(std::min(bytes.find_first_not_of('\0'), bytes.size()));
      if (bytes.empty()) break;
      inflateReset(&zlib_);
      state_ = State::in_member;
    }
    // What does not start as a member does is no cut or corrupt one, but something else.
    const std::string_view due = gzip_magic.substr(std::min<std::size_t>(zlib_.total_in, 2));
    if (!due.starts_with(bytes.substr(0, due.size()))) {
      state_ = State::trailing;
      break;
    }
    if (!inflate_some(bytes)) return false;
  }
  return state_ != State::broken && state_ != State::trailing;
}

// Takes bytes up to the end of a member at most. Gives whether the parse goes on.
bool Decoder::inflate_some(std::string_view& bytes) {
  const std::size_t offered = std::min(bytes.size(), chunk_size);
  zlib_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  zlib_.avail_in = static_cast<uInt>(offered);
  int status = Z_OK;
  do {
    zlib_.next_out = reinterpret_cast<Bytef*>(inflated_.data());
    zlib_.avail_out = static_cast<uInt>(inflated_.size());
    status = inflate(&zlib_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc{};
    if (engine_.feed({inflated_.data(), inflated_.size() - zlib_.avail_out}).stopped) return false;
  } while (status == Z_OK && zlib_.avail_out == 0);

  bytes.remove_prefix(offered - zlib_.avail_in);
  if (status == Z_STREAM_END) {
    state_ = State::between_members;
  } else if (status != Z_OK && status != Z_BUF_ERROR) {
    state_ = State::broken;
  }
  return true;
}

}  // namespace lifesax::io
