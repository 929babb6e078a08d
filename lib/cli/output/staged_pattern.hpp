// One pattern of a stream, held back until it is known to be whole.
#pragma once

#include "writer/temporary_file.hpp"

#include <ostream>
#include <string>

namespace lifesax::cli {

// A pattern may pass a limit when half of it is written, and a pipe cannot take that half back. So
// the bytes wait here: in memory, or in a temporary file once they are many. A failure of that file
// is a WriteFailure.
class StagedPattern : private std::streambuf {
 public:
  StagedPattern() { stream_.exceptions(std::ios::badbit); }

  std::ostream& stream() { return stream_; }
  void send_to(std::ostream& out);

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;

  writer::TemporaryFile file_{nullptr, std::fclose};
  std::string latest_;  // the bytes after those in the file
  std::ostream stream_{this};
};

}  // namespace lifesax::cli
