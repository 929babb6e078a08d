#include "cli/collections/archive_reader.hpp"

#include "cli/collections/decompressor.hpp"
#include "cli/input/input.hpp"

#include <cstring>

namespace lifesax::cli {
namespace {

std::string without_leading_dots(std::string name) {
  const std::string_view whole = name;
  std::size_t start = 0;
  while (whole.substr(start).starts_with("./")) start += 2;
  return name.erase(0, start);
}

}  // namespace

struct ArchiveReader::Impl {
  // An exception must not pass through libarchive, so it waits here until libarchive has failed.
  static la_ssize_t supply(archive* /*reader*/, void* impl, const void** bytes) {
    Impl& self = *static_cast<Impl*>(impl);
    try {
      const std::string_view chunk = self.decompressor.read();
      *bytes = chunk.data();
      return std::ssize(chunk);
    } catch (...) {
      self.decompressor_fault = std::current_exception();
      return ARCHIVE_FATAL;
    }
  }

  [[noreturn]] void fail(const std::string& name) const {
    if (decompressor_fault) std::rethrow_exception(decompressor_fault);
    fail_as_corrupt(name, reader.get());
  }

  std::string path;
  Decompressor decompressor;
  // Only these formats are enabled, since some others read further files.
  ArchiveHandle reader =
      new_archive({LIBARCHIVE(read_support_format_zip), LIBARCHIVE(read_support_format_tar)});
  std::exception_ptr decompressor_fault = nullptr;
  std::string member = {};
};

ArchiveReader::ArchiveReader(std::string path, std::uint64_t max_bytes)
    : impl_{new Impl{path, {std::move(path), max_bytes}}} {
  archive* const reader = impl_->reader.get();
  // The blocks are small, since a zip is read again from each member's start.
  constexpr std::size_t block_size = 8192;
  const int status =
      impl_->decompressor.is_compressed()
          ? LIBARCHIVE(read_open)(reader, impl_.get(), nullptr, Impl::supply, nullptr)
          : LIBARCHIVE(read_open_filename)(reader, impl_->path.c_str(), block_size);
  if (status != ARCHIVE_OK) impl_->fail(impl_->path);
}

ArchiveReader::~ArchiveReader() = default;

std::optional<ArchiveReader::Member> ArchiveReader::next() {
  Impl& self = *impl_;
  archive_entry* entry = nullptr;
  for (int status = 0;
       (status = LIBARCHIVE(read_next_header)(self.reader.get(), &entry)) != ARCHIVE_EOF;) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) self.fail(self.path);
    const char* const name = LIBARCHIVE(entry_pathname)(entry);
    self.member = without_leading_dots(name == nullptr ? "(a name that cannot be read)" : name);

    if (const char* const target = LIBARCHIVE(entry_hardlink)(entry))
      return Member{self.member, Member::Kind::hard_link, without_leading_dots(target)};
    // No checksum covers the type of a zip's member, so a file may have been made something else.
    const char* const target = LIBARCHIVE(entry_symlink)(entry);
    const std::int64_t size = LIBARCHIVE(entry_size)(entry);
    const bool is_file = LIBARCHIVE(entry_filetype)(entry) == AE_IFREG;
    if (is_zip() && !is_file &&
        (target == nullptr ? size > 0 : std::strchr(target, '\n') != nullptr))
      self.fail(self.path + '/' + self.member);
    if (target != nullptr) return Member{self.member, Member::Kind::symbolic_link, target};
    if (!is_file) continue;
    Member member{.name = self.member, .is_encrypted = LIBARCHIVE(entry_is_encrypted)(entry) != 0};
    if (LIBARCHIVE(entry_size_is_set)(entry) != 0) member.size = size;
    return member;
  }
  // If a zip's directory cannot be found, libarchive takes it for empty.
  constexpr std::string_view start_of_a_member = "PK\3\4";
  if (self.decompressor_fault ||
      (self.member.empty() && first_bytes({self.path}, 4) == start_of_a_member))
    self.fail(self.path);
  while (self.decompressor.is_compressed() && !self.decompressor.read().empty()) {
  }
  return std::nullopt;
}

bool ArchiveReader::is_zip() const {
  return (LIBARCHIVE(format)(impl_->reader.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

std::streamsize ArchiveReader::xsgetn(char* bytes, std::streamsize most) {
  const auto count =
      LIBARCHIVE(read_data)(impl_->reader.get(), bytes, static_cast<std::size_t>(most));
  if (count < 0) impl_->fail(impl_->path + '/' + impl_->member);
  return count;
}

}  // namespace lifesax::cli
