// A bar on standard error, if that is a terminal and the work lasts over a second.
#pragma once

#include <cstdint>
#include <string>

namespace lifesax::cli {

class ProgressBar {
 public:
  // The bar shows how much of `file` has been read. That name must outlive the bar.
  explicit ProgressBar(const std::string& file) : file_{file} {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void update(std::uint64_t bytes_read);

  // Shows progress in long work after the last read, such as writing out ordered cells.
  static void wrote(std::uint64_t bytes);

  static void counted(std::uint64_t files);

  // Call before writing anything else to the terminal.
  static void clear();

 private:
  const std::string& file_;
};

}  // namespace lifesax::cli
