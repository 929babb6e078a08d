// A folder of this process's own, for a target that needs real files. It is gone afterwards.
#pragma once

#include <filesystem>
#include <string>

namespace lifesax::fuzz {

class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] std::string path(const char* name) const { return (folder_ / name).string(); }
  // Gives its path.
  std::string write(const char* name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace lifesax::fuzz
