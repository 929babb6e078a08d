// Opening a file by its path, on every system.
#pragma once

#include <fcntl.h>

#include <cerrno>
#include <filesystem>

namespace lifesax::io {

// The system would take a NUL for the end of the name, and so act on some other file.
inline bool has_nul(const std::filesystem::path& path) {
  return path.native().find(std::filesystem::path::value_type{}) != std::string::npos;
}

// This is POSIX's open, for binary data, and no child process inherits the descriptor.
inline int open_path(const std::filesystem::path& path, int flags, int mode = 0) {
  if (has_nul(path)) {
    errno = EINVAL;
    return -1;
  }
#ifdef _WIN32
  return _wopen(path.c_str(), flags | O_BINARY | O_NOINHERIT, mode);
#else
  return ::open(path.c_str(), flags | O_CLOEXEC, mode);
#endif
}

inline std::string name_of(const std::filesystem::path& path) {
  const std::u8string bytes = path.u8string();
  return {bytes.begin(), bytes.end()};
}

}  // namespace lifesax::io
