#include "pack.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace lifesax::fuzz {

std::string archive_of(std::size_t kind,
                       const std::vector<std::pair<std::string, std::string_view>>& members) {
  std::size_t size = 20'000;
  for (const auto& [name, contents] : members) size += 2 * contents.size() + 2'000;
  std::string bytes(size, '\0');
  ::archive* const writer = archive_write_new();
  archive_write_set_format(writer, kind == 0 ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_TAR_GNUTAR);
  if (kind == 2) archive_write_add_filter_gzip(writer);
  archive_write_set_bytes_in_last_block(writer, 1);
  if (kind == 2) archive_write_set_options(writer, "!timestamp");
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, contents] : members) {
    archive_entry* const entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, static_cast<std::int64_t>(contents.size()));
    archive_write_header(writer, entry);
    archive_write_data(writer, contents.data(), contents.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, size);
}

}  // namespace lifesax::fuzz
