// Where each output of a batch goes, below --into.
#pragma once

#include "cli/output/destination.hpp"

#include <map>
#include <set>

namespace lifesax::cli {

class OutputNames {
 public:
  explicit OutputNames(const Request& request) : request_{request} {}

  // Gives the input its output, and makes the folders for that. Gives false if the input is to be
  // left alone, because it is itself the output of an earlier one. Throws Failure if the output
  // would lie outside --into, or if no name is left for it.
  bool claim(Input& input);

 private:
  struct Claim {
    std::string input;
    bool is_written;  // If it is not, the file was there before and stays as it is.
  };

  [[nodiscard]] bool is_written_here(const Input& input) const;
  [[nodiscard]] std::filesystem::path free_name_for(const Input& input) const;
  [[nodiscard]] bool is_an_input(const std::filesystem::path& file);

  const Request& request_;
  // These two have each path with its links followed.
  std::map<std::filesystem::path, Claim> claims_;
  std::set<std::filesystem::path> converted_in_place_;
  // The input files are listed once an output is found to exist.
  std::optional<std::set<FileIdentity>> inputs_;
};

}  // namespace lifesax::cli
