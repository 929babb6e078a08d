// Runs the command inside this process, in a folder of its own.
#pragma once

#include "support/harness.hpp"

#include <filesystem>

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

struct Answer {
  int exit = 0;
  std::string output;
};

// Requires that neither its output nor its messages could command a terminal.
Answer run_command(const std::vector<std::string>& words);

}  // namespace lifesax::fuzz
