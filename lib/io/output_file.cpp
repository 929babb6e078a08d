#include "io/output_file.hpp"

#include "io/file_access.hpp"
#include "io/paths.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <random>
#include <utility>

namespace lifesax::io {
namespace {

using Path = std::filesystem::path;

constexpr const char* temporary_prefix = ".lifesax-";

#ifdef _WIN32

bool is_standard_output(const Path& /*path*/) { return false; }
bool may_write(const Path& path) { return _waccess(path.c_str(), W_OK) == 0; }
bool reach_disk(int descriptor) { return _commit(descriptor) == 0; }

#else

using FileStatus = struct stat;

bool is_standard_output(const Path& path) {
  FileStatus file{};
  FileStatus out{};
  return stat(path.c_str(), &file) == 0 && fstat(STDOUT_FILENO, &out) == 0 &&
         file.st_dev == out.st_dev && file.st_ino == out.st_ino;
}

bool may_write(const Path& path) { return access(path.c_str(), W_OK) == 0; }
bool reach_disk(int descriptor) { return fsync(descriptor) == 0; }

#endif

}  // namespace

Path end_of_links(Path path) {
  constexpr int most_links = 40;
  std::error_code missing;
  for (int links = 0; links < most_links && is_symlink(path, missing); ++links)
    path = path.parent_path() / read_symlink(path, missing);
  return weakly_canonical(path);
}

bool is_temporary_name(const Path& path) {
  return name_of(path.filename()).starts_with(temporary_prefix);
}

OutputFile::Opened::~Opened() {
  if (descriptor >= 0) close(descriptor);
  std::error_code gone;
  if (!temporary.empty()) remove(temporary, gone);
}

OutputFile::OutputFile(const std::optional<Path>& path, bool gzip)
    : path_{path.value_or("standard output")}, gzip_{gzip} {
  if (has_nul(path_)) {
    errno = EINVAL;
  } else if (!path || is_standard_output(path_)) {
    opened_.descriptor = dup(STDOUT_FILENO);
  } else {
    open_named();
  }
  // zlib closes the descriptor that it is given. Its mode "T" writes without compressing.
  if (opened_.descriptor >= 0) stream_ = gzdopen(dup(opened_.descriptor), gzip ? "wb" : "wbT");
  if (stream_ == nullptr) fail();
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) gzclose(stream_);
}

void OutputFile::open_named() {
  std::error_code missing;
  const std::filesystem::file_status old = status(path_, missing);
  replaces_a_file_ = is_regular_file(old);
  if (exists(old) && !replaces_a_file_) {
    opened_.descriptor = open_path(path_, O_WRONLY);
  } else if (!replaces_a_file_ || may_write(path_)) {
    open_temporary();
  }
}

void OutputFile::open_temporary() {
  // A symbolic link stays one, and the file that it leads to is replaced.
  target_ = end_of_links(path_);
  thread_local std::minstd_rand numbers{std::random_device{}()};
  Path path;
  do {
    path = target_.parent_path() / (temporary_prefix + std::to_string(numbers()));
    // The old file may be private, so no one else can open the new one until it has the old mode.
    opened_.descriptor =
        open_path(path, O_WRONLY | O_CREAT | O_EXCL, replaces_a_file_ ? 0600 : 0666);
  } while (opened_.descriptor < 0 && errno == EEXIST);
  if (opened_.descriptor < 0) fail();
  opened_.temporary = std::move(path);
  if (replaces_a_file_ && !copy_access(target_, opened_.descriptor)) throw AccessError{path_};
}

void OutputFile::commit() {
  if (gzclose(std::exchange(stream_, nullptr)) != Z_OK) fail();
  if (opened_.temporary.empty()) return;
  // The old contents must not be gone before the new ones are on the disk.
  if (replaces_a_file_ && !reach_disk(opened_.descriptor)) fail();
  if (close(std::exchange(opened_.descriptor, -1)) != 0) fail();
  rename(opened_.temporary, target_);
  opened_.temporary.clear();
}

std::streamsize OutputFile::xsputn(const char* bytes, std::streamsize count) {
  const auto size = static_cast<std::size_t>(count);
  if (size != 0 && gzfwrite(bytes, 1, size, stream_) != size) fail();
  return count;
}

OutputFile::int_type OutputFile::overflow(int_type byte) {
  const char character = traits_type::to_char_type(byte);
  xsputn(&character, 1);
  return byte;
}

// Only commit() ends a gzip stream. Flushing one would just make it larger.
int OutputFile::sync() {
  if (!gzip_ && gzflush(stream_, Z_SYNC_FLUSH) != Z_OK) fail();
  return 0;
}

void OutputFile::fail() const {
  const std::error_code cause{errno, std::generic_category()};
  throw std::filesystem::filesystem_error{"cannot write", path_, cause};
}

}  // namespace lifesax::io
