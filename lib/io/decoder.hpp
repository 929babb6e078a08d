// Feeds a parser with the bytes of a file, inflating them if they are gzip.
#pragma once

#include "core/engine.hpp"

#include <zlib.h>

#include <string>
#include <vector>

namespace lifesax::io {

class Decoder {
 public:
  Decoder(Sink& sink, const Options& options) : engine_{sink, options} {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  // Gives whether more input is of any use.
  bool feed(std::string_view bytes);
  Result finish();
  [[nodiscard]] Result result() { return engine_.feed({}); }

 private:
  enum class State : std::uint8_t { sniffing, plain, in_member, between_members, trailing, broken };

  void start();
  bool pass(std::string_view bytes);
  bool inflate_some(std::string_view& bytes);

  core::Engine engine_;
  State state_ = State::sniffing;
  std::string magic_;
  z_stream zlib_{};
  std::vector<char> inflated_;
};

}  // namespace lifesax::io
