#include "cli/collections/decompressor.hpp"

#include "cli/input/input.hpp"

namespace lifesax::cli {

Decompressor::Decompressor(std::string path, std::uint64_t max_bytes)
    : path_{std::move(path)}, max_bytes_{max_bytes} {
  if (first_bytes({path_}, io::gzip_magic.size()) == io::gzip_magic) {
    gzip_.emplace(path_, buffer_.size());
    return;
  }
  // Only these filters are enabled, since some others start programs.
  ArchiveHandle raw =
      new_archive({LIBARCHIVE(read_support_format_raw), LIBARCHIVE(read_support_filter_bzip2),
                   LIBARCHIVE(read_support_filter_xz), LIBARCHIVE(read_support_filter_zstd)});
  archive_entry* entry = nullptr;
  if (LIBARCHIVE(read_open_filename)(raw.get(), path_.c_str(), buffer_.size()) != ARCHIVE_OK ||
      LIBARCHIVE(read_next_header)(raw.get(), &entry) != ARCHIVE_OK)
    fail_as_corrupt(path_, raw.get());
  if (LIBARCHIVE(filter_code)(raw.get(), 0) != ARCHIVE_FILTER_NONE) other_filter_ = std::move(raw);
}

std::string_view Decompressor::read() {
  const std::string_view chunk = gzip_ ? read_gzip() : read_other();
  total_ += chunk.size();
  if (total_ > max_bytes_) refuse_large_archive(path_);
  return chunk;
}

std::string_view Decompressor::read_gzip() try {
  const std::string_view chunk = gzip_->read();
  // Trailing bytes are a fault too, since they may be a later member whose start is damaged.
  if (chunk.empty() && gzip_->ending() != Ending::complete) fail_as_corrupt(path_, nullptr);
  return chunk;
} catch (const std::ios_base::failure&) {
  fail_as_corrupt(path_, nullptr);
}

std::string_view Decompressor::read_other() {
  const auto count = LIBARCHIVE(read_data)(other_filter_.get(), buffer_.data(), buffer_.size());
  if (count < 0) fail_as_corrupt(path_, other_filter_.get());
  return {buffer_.data(), static_cast<std::size_t>(count)};
}

}  // namespace lifesax::cli
