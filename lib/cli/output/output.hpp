// Output whose failures are never silent.
#pragma once

#include "cli/command.hpp"
#include "cli/output/early_sync.hpp"
#include "io/output_file.hpp"

#include <sstream>

namespace lifesax::cli {

// A failed write. Unlike a bad input, it ends the command.
class WriteFailure : public Failure {
 public:
  WriteFailure(const std::string& name, int cause);
  WriteFailure(const std::string& name, const std::string& cause);
};

// The library's output file, with the command's messages and its progress bar. Every failure, of
// its stream too, is a WriteFailure.
class Output : private std::streambuf {
 public:
  // The name "-" stands for standard output.
  Output(const std::string& name, bool gzip);

  std::ostream& stream() { return stream_; }
  void commit();

  [[nodiscard]] const io::OutputFile& file() const { return *file_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const { return on_terminal_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;
  int sync() override;

  template <class Step>
  void attempt(Step step);

  std::string name_;
  std::optional<io::OutputFile> file_;
  EarlySync early_sync_;
  bool on_terminal_ = false;
  std::uint64_t written_ = 0;
  std::ostream stream_{this};
};

// While one exists, what its thread writes to standard output or tells is kept here instead.
class HeldOutput {
 public:
  struct Text {
    std::string output;
    std::string messages;
  };

  HeldOutput();
  HeldOutput(const HeldOutput&) = delete;
  HeldOutput& operator=(const HeldOutput&) = delete;
  ~HeldOutput();

  [[nodiscard]] Text text() const { return {output.str(), messages}; }

  void clear() {
    output.str("");
    messages.clear();
  }

  // This thread's, or null.
  static HeldOutput*& current();

  std::ostringstream output;
  std::string messages;
};

std::ostream& standard_output();

// Writes to standard error, after all that is waiting for standard output.
void tell(std::string_view text);

}  // namespace lifesax::cli
