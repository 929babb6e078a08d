#include "support/workspace.hpp"

#include <unistd.h>

#include <fstream>

namespace lifesax::fuzz {

Workspace::Workspace()
    : folder_{std::filesystem::temp_directory_path() /
              ("lifesax-fuzz-" + std::to_string(getpid()))} {
  std::filesystem::remove_all(folder_);
  std::filesystem::create_directory(folder_);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Workspace::write(const char* name, std::string_view bytes) const {
  std::ofstream{path(name), std::ios::binary} << bytes;
  return path(name);
}

}  // namespace lifesax::fuzz
