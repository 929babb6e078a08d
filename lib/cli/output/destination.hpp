// The files that the command makes, and how they stand to its inputs.
#pragma once

#include "cli/output/output.hpp"

#include <filesystem>

namespace lifesax::cli {

// An output whose temporary file is removed even if a signal ends the command. Each thread may have
// one at a time.
class Destination : public Output {
 public:
  explicit Destination(const std::string& name, bool gzip = false);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination() override;

  // Whether commit() would replace this input file.
  [[nodiscard]] bool replaces(const std::string& input) const;

  // Throws Failure if commit() would replace a file of another kind than the one that is written.
  // An empty file is of any kind.
  void replace_only(std::string_view kind, std::string_view first_bytes) const;

  // Commits the output of this input, unless there is a reason to keep the file that is there. Then
  // it throws Failure if that file has other bytes.
  void commit_for(const Input& input);

 private:
  std::string temporary_;  // a copy, since a signal may come while commit() clears the original
};

// Gives the name in lower case, so that an extension tells its format in either case.
std::filesystem::path lower_case(std::string name);

// Links and mounts give a file many paths, so it is told by its device and its inode. The flag is
// set for a regular file.
using FileIdentity = std::tuple<std::uint64_t, std::uint64_t, bool>;
std::optional<FileIdentity> identity_of(const std::string& file, int descriptor_of_dash = -1);
// The input may be "-", for standard input.
bool is_same_file(const std::string& input, const std::string& file);

// Whether standard output goes into this input file, as in `cells f >> f`.
bool is_standard_output(const std::string& input);

}  // namespace lifesax::cli
