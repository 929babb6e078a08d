// A pattern file on its way to a terminal.
#pragma once

#include <lifesax/report.hpp>

#include <ostream>

namespace lifesax::cli {

// Spells out every control byte but the line ends, whichever part of the file it is in.
class TerminalText : private std::streambuf {
 public:
  explicit TerminalText(std::ostream& terminal) : terminal_{terminal} {
    stream_.exceptions(std::ios::badbit);
  }

  std::ostream& stream() { return stream_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    std::string shown;
    for (const char byte : std::string_view{bytes, static_cast<std::size_t>(count)}) {
      if ((byte & 0x80) != 0) {
        wide_characters_ += byte;
        continue;
      }
      shown += printable(wide_characters_);
      wide_characters_.clear();
      shown += byte == '\r' || byte == '\n' ? std::string{byte} : printable({&byte, 1});
    }
    terminal_ << shown;
    return count;
  }

  std::ostream& terminal_;
  std::string wide_characters_;  // They wait for a byte of ASCII, since a write may end inside one.
  std::ostream stream_{this};
};

}  // namespace lifesax::cli
