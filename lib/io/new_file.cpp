#include "io/new_file.hpp"

#include <cerrno>
#include <random>
#include <utility>

namespace lifesax::io {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
  throw std::filesystem::filesystem_error{"cannot write", path, {errno, std::generic_category()}};
}

// In zlib's modes, "x" refuses a file that exists and "T" does not compress.
gzFile open_new(const std::filesystem::path& path, bool gzip) {
#ifdef _WIN32
  return gzopen_w(path.c_str(), gzip ? "wbx" : "wbxT");
#else
  return gzopen(path.c_str(), gzip ? "wbxe" : "wbxeT");
#endif
}

}  // namespace

NewFile::NewFile(const std::filesystem::path& path, bool gzip)
    : target_{is_symlink(path) ? weakly_canonical(path.parent_path() / read_symlink(path)) : path},
      temporary_{target_.parent_path() / (".lifesax-" + std::to_string(std::random_device{}()))},
      file_{open_new(temporary_, gzip)} {
  if (file_ == nullptr) fail_to_write(target_);
  std::error_code none;
  if (const auto old = status(target_, none); exists(old))
    permissions(temporary_, old.permissions(), none);
}

NewFile::~NewFile() {
  if (file_ != nullptr) gzclose(file_);
  std::error_code gone;
  remove(temporary_, gone);
}

void NewFile::commit() {
  if (gzclose(std::exchange(file_, nullptr)) != Z_OK) fail_to_write(target_);
  rename(temporary_, target_);
}

std::streamsize NewFile::xsputn(const char* bytes, std::streamsize count) {
  const auto size = static_cast<std::size_t>(count);
  if (size != 0 && gzfwrite(bytes, 1, size, file_) != size) fail_to_write(target_);
  return count;
}

}  // namespace lifesax::io
