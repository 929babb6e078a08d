// Inflates gzip members with zlib.
#pragma once

#include "io/gunzip.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

namespace lifesax::io {

class ZlibInflater final : public Inflater {
 public:
  ZlibInflater() {
    constexpr int gzip_only = 16 + MAX_WBITS;
    if (inflateInit2(&stream_, gzip_only) != Z_OK) throw std::bad_alloc{};
  }
  ZlibInflater(const ZlibInflater&) = delete;
  ZlibInflater& operator=(const ZlibInflater&) = delete;
  ~ZlibInflater() override { inflateEnd(&stream_); }

  void start_member() override { inflateReset(&stream_); }

  Step inflate(std::string_view& input, std::span<char> output) override {
    return run(input, output, Z_NO_FLUSH);
  }

  // Takes only the member's header, for an inflater that reads the rest itself. The result says how
  // the header stands.
  Member skip_header(std::string_view& input) {
    char unused = 0;
    if (run(input, {&unused, 1}, Z_BLOCK).member == Member::corrupt) return Member::corrupt;
    constexpr int before_a_block = 128;
    return (stream_.data_type & before_a_block) != 0 ? Member::finished : Member::unfinished;
  }

 private:
  Step run(std::string_view& input, std::span<char> output, int flush) {
    // zlib counts bytes in 32 bits.
    const std::size_t offered = std::min<std::size_t>(input.size(), 1 << 30);
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(offered);
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = static_cast<uInt>(output.size());
    const int status = ::inflate(&stream_, flush);
    if (status == Z_MEM_ERROR) throw std::bad_alloc{};
    input.remove_prefix(offered - stream_.avail_in);
    const std::size_t size = output.size() - stream_.avail_out;
    if (status == Z_OK || status == Z_BUF_ERROR) return {Member::unfinished, size};
    return {status == Z_STREAM_END ? Member::finished : Member::corrupt, size};
  }

  z_stream stream_{};
};

}  // namespace lifesax::io
