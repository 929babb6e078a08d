#include "support/gzip.hpp"

#include "support/harness.hpp"

#include <zlib.h>

namespace lifesax::fuzz {

Member::Member(std::string_view first, std::string_view second, int level) {
  constexpr int small_gzip_window = 16 + 10;
  z_stream zlib{};
  require(deflateInit2(&zlib, level, Z_DEFLATED, small_gzip_window, 2, Z_DEFAULT_STRATEGY) == Z_OK,
          "zlib starts");
  bytes.resize(2 * (first.size() + second.size()) + 128);
  zlib.next_out = reinterpret_cast<Bytef*>(bytes.data());
  zlib.avail_out = static_cast<uInt>(bytes.size());
  const auto put = [&](std::string_view text, int flush) {
    zlib.next_in = reinterpret_cast<const Bytef*>(text.data());
    zlib.avail_in = static_cast<uInt>(text.size());
    return deflate(&zlib, flush);
  };
  put(first, Z_SYNC_FLUSH);
  first_end = zlib.total_out;
  const int status = put(second, Z_FINISH);
  bytes.resize(zlib.total_out);
  deflateEnd(&zlib);
  require(status == Z_STREAM_END, "zlib finishes");
}

}  // namespace lifesax::fuzz
