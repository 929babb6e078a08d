#include "io/decoder.hpp"

// WebAssembly has no zlib. There, JavaScript inflates an input before it feeds it.
#ifndef __wasm__
#include "io/zlib_inflater.hpp"
#endif

namespace lifesax::io {
namespace {

constexpr std::size_t step_size = 65536;

std::string_view take_front(std::string_view& bytes, std::size_t most) {
  const std::string_view front = bytes.substr(0, most);
  bytes.remove_prefix(front.size());
  return front;
}

}  // namespace

bool Decoder::feed(std::string_view bytes) {
  while (step(bytes)) {
  }
  return !is_over();
}

bool Decoder::step(std::string_view& bytes) {
  if (!started_) {
    first_bytes_ += take_front(bytes, gzip_magic.size() - first_bytes_.size());
    if (first_bytes_.size() < gzip_magic.size()) return false;
    start();
  }
  if (result().stopped) return false;
  const std::string_view text = gunzip_ ? gunzip_->next(bytes) : take_front(bytes, step_size);
  parser_.feed(text);
  // A pulled reader must see the end of a pattern before it asks for more bytes.
  if (bytes.empty()) parser_.pause();
  return !text.empty();
}

Result Decoder::finish(Ending ending) {
  if (!started_) start();
  return parser_.finish(gunzip_ ? gunzip_->ending() : ending);
}

void Decoder::start() {
  std::string_view first = first_bytes_;
#ifndef __wasm__
  if (first == gzip_magic) gunzip_.emplace(std::make_unique<ZlibInflater>(), step_size);
#endif
  started_ = true;
  if (gunzip_) parser_.await_ending();
  parser_.feed(gunzip_ ? gunzip_->next(first) : first);
}

}  // namespace lifesax::io
