#include "writer/temporary_file.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <random>

namespace lifesax::writer {

// std::tmpfile would ignore TMPDIR, and /tmp may be small or held in memory.
TemporaryFile open_temporary_file() {
  [[maybe_unused]] std::error_code error;
#if defined(__wasm__)
  // There are no files, and the explorer's inputs are bounded.
  return {fmemopen(nullptr, 192 << 20, "w+b"), std::fclose};
#elif defined(_WIN32)
  // An open file cannot be removed there, but "D" has it removed once it is closed.
  const std::filesystem::path path = std::filesystem::temp_directory_path(error) /
                                     ("lifesax-" + std::to_string(std::random_device{}()));
  return {error ? nullptr : _wfopen(path.c_str(), L"w+bD"), std::fclose};
#else
  std::string path = std::filesystem::temp_directory_path(error) / "lifesax-XXXXXX";
  const int descriptor = error ? -1 : mkstemp(path.data());
  if (descriptor < 0) return {nullptr, std::fclose};
  unlink(path.c_str());
  return {fdopen(descriptor, "w+b"), std::fclose};
#endif
}

}  // namespace lifesax::writer
