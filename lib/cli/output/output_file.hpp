// A file that appears whole or not at all.
#pragma once

#include "cli/output/output.hpp"

#include <filesystem>

namespace lifesax::cli {

// Writes beside the target and renames over it on commit(). Until then a failure or a signal
// leaves the target as it was. "-", devices and pipes have nothing to keep and are written
// directly. Each thread may have one at a time.
class OutputFile {
 public:
  explicit OutputFile(const std::string& name, bool gzip = false);

  std::ostream& stream() { return output_->stream(); }
  void commit();

  // Whether commit() would replace this input file.
  [[nodiscard]] bool replaces(const std::string& input) const;
  [[nodiscard]] bool is_terminal() const;

 private:
  // Closes the descriptor and removes a temporary file that is still there.
  struct Handle {
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle();

    int descriptor = -1;
    std::string temporary;
  };

  void open_temporary(unsigned mode);

  std::string name_;
  std::filesystem::path target_;
  bool replaces_a_file_ = false;
  Handle handle_;
  std::optional<Output> output_;
};

// For telling formats by their extension, in either case.
std::filesystem::path lower_case(std::string name);

// Whether standard output goes into this input file, as in `cells f >> f`.
bool is_standard_output(const std::string& input);

}  // namespace lifesax::cli
