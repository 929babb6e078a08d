#include "cli/collections/archive_reader.hpp"

#include "cli/collections/libarchive.hpp"
#include "cli/input/input.hpp"
#include "cli/output/terminal.hpp"

#include <utility>

namespace lifesax::cli {

ArchiveReader::ArchiveReader(std::string path)
    : path_{std::move(path)}, archive_{LIBARCHIVE(read_new)(), LIBARCHIVE(read_free)} {
  if (!archive_) throw std::bad_alloc{};
  // Only these formats and filters are enabled, since some others start programs or read other
  // files.
  for (const auto enable :
       {LIBARCHIVE(read_support_format_zip), LIBARCHIVE(read_support_format_tar),
        LIBARCHIVE(read_support_filter_gzip), LIBARCHIVE(read_support_filter_bzip2),
        LIBARCHIVE(read_support_filter_xz), LIBARCHIVE(read_support_filter_zstd)}) {
    enable(archive_.get());
  }
  // Small blocks, since a zip is read again from each member's start.
  constexpr std::size_t block_size = 8192;
  if (LIBARCHIVE(read_open_filename)(archive_.get(), path_.c_str(), block_size) != ARCHIVE_OK)
    fail(path_);
}

std::optional<ArchiveReader::Member> ArchiveReader::next() {
  while (true) {
    archive_entry* entry = nullptr;
    const int status = LIBARCHIVE(read_next_header)(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(path_);
    if (LIBARCHIVE(entry_filetype)(entry) != AE_IFREG) continue;

    const char* const name = LIBARCHIVE(entry_pathname)(entry);
    member_ = name == nullptr ? "(a name that cannot be read)" : name;
    while (member_.starts_with("./")) member_.erase(0, 2);
    Member member{member_, std::nullopt, LIBARCHIVE(entry_is_encrypted)(entry) != 0};
    if (LIBARCHIVE(entry_size_is_set)(entry) != 0) member.size = LIBARCHIVE(entry_size)(entry);
    return member;
  }
}

std::streamsize ArchiveReader::xsgetn(char* bytes, std::streamsize most) {
  const auto count = LIBARCHIVE(read_data)(archive_.get(), bytes, static_cast<std::size_t>(most));
  if (count < 0) fail(path_ + '/' + member_);
  return count;
}

void ArchiveReader::fail(const std::string& name) const {
  const char* const cause = LIBARCHIVE(error_string)(archive_.get());
  throw Failure{"cannot read " + display_name(name) +
                ": the archive is cut short, corrupt or unreadable" +
                (cause == nullptr ? "" : " (" + printable(cause) + ')')};
}

}  // namespace lifesax::cli
