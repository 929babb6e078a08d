// The bytes of a compressed tar, checked against the checksum at the end of the file.
//
// libarchive does not check a gzip's CRC, and it stops at a tar's last block, before any other
// checksum. So it is given a tar that is decompressed here.
#pragma once

#include "cli/collections/libarchive.hpp"
#include "cli/input/gzip_file.hpp"

#include <optional>

namespace lifesax::cli {

// Every fault is a Failure.
class Decompressor {
 public:
  // `max_bytes` is the most that the file may decompress to.
  Decompressor(std::string path, std::uint64_t max_bytes);

  // If the file is not compressed, there is nothing to read here.
  [[nodiscard]] bool is_compressed() const { return gzip_ || other_filter_; }

  // Gives the next chunk, which lasts until the next call. It is empty only at a sound end.
  std::string_view read();

 private:
  std::string_view read_gzip();
  std::string_view read_other();

  std::string path_;
  std::uint64_t max_bytes_;
  std::uint64_t total_ = 0;
  std::vector<char> buffer_ = std::vector<char>(65536);

  std::optional<GzipFile> gzip_;
  ArchiveHandle other_filter_{nullptr, nullptr};  // This reads bzip2, xz and zstd.
};

}  // namespace lifesax::cli
