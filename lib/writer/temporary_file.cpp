#include "writer/temporary_file.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace lifesax::writer {

// std::tmpfile would ignore TMPDIR, and /tmp may be small or held in memory.
TemporaryFile open_temporary_file() {
  std::error_code error;
  std::string path = std::filesystem::temp_directory_path(error) / "lifesax-XXXXXX";
  const int descriptor = error ? -1 : mkstemp(path.data());
  if (descriptor < 0) return {nullptr, std::fclose};
  unlink(path.c_str());
  return {fdopen(descriptor, "w+b"), std::fclose};
}

}  // namespace lifesax::writer
