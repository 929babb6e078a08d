// Output whose failures are never silent.
#pragma once

#include "cli/command.hpp"

#include <zlib.h>

#include <sstream>

namespace lifesax::cli {

// A failed write. Unlike a bad input, it ends the command.
class WriteFailure : public Failure {
 public:
  WriteFailure(const std::string& name, int cause);
};

// Writes to a descriptor, plainly or as gzip. Its stream throws WriteFailure.
class Output : private std::streambuf {
 public:
  // Takes a copy of the descriptor.
  Output(int descriptor, std::string name, bool gzip);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() override;

  std::ostream& stream() { return stream_; }
  // Writes out all that is buffered. Nothing may be written afterwards.
  void close();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;
  int sync() override;

  std::string name_;
  gzFile file_;
  bool gzip_;
  bool on_terminal_;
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
