// Where each output of a batch goes, below --into.
#pragma once

#include "cli/command.hpp"

#include <map>

namespace lifesax::cli {

class OutputNames {
 public:
  explicit OutputNames(const Request& request) : request_{request} {}

  // Gives the path, and makes its folders. Throws Failure if it would lie outside --into, or
  // replace another input or the output of one.
  std::string claim(const Input& input);

 private:
  [[nodiscard]] bool is_an_input(const std::filesystem::path& file);

  const Request& request_;
  std::map<std::filesystem::path, std::string> claimed_;  // with the input of each
  std::vector<std::filesystem::path> arguments_;          // with their links followed
};

}  // namespace lifesax::cli
