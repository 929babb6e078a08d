#include "cli/output/output.hpp"

#include "cli/output/progress.hpp"
#include "cli/output/terminal.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace lifesax::cli {

WriteFailure::WriteFailure(const std::string& name, int cause)
    : Failure{"cannot write " + printable(name) + ": " + std::generic_category().message(cause)} {}

// zlib's "T" mode writes without compressing.
Output::Output(int descriptor, std::string name, bool gzip)
    : name_{std::move(name)},
      file_{gzdopen(dup(descriptor), gzip ? "wb" : "wbT")},
      gzip_{gzip},
      on_terminal_{isatty(descriptor) != 0} {
  if (file_ == nullptr) throw WriteFailure{name_, errno};
  stream_.exceptions(std::ios::badbit);
}

Output::~Output() {
  if (file_ != nullptr) gzclose(file_);
}

void Output::close() {
  if (gzclose(std::exchange(file_, nullptr)) != Z_OK) throw WriteFailure{name_, errno};
}

std::streamsize Output::xsputn(const char* bytes, std::streamsize count) {
  const auto size = static_cast<std::size_t>(count);
  if (size == 0) return 0;
  written_ += size;
  if (on_terminal_) {
    ProgressBar::clear();
  } else {
    ProgressBar::wrote(written_);
  }
  if (gzfwrite(bytes, 1, size, file_) != size) throw WriteFailure{name_, errno};
  if (on_terminal_) sync();
  return count;
}

Output::int_type Output::overflow(int_type byte) {
  const char character = traits_type::to_char_type(byte);
  xsputn(&character, 1);
  return byte;
}

// Only close() ends a gzip stream; flushing one would just make it larger.
int Output::sync() {
  if (!gzip_ && gzflush(file_, Z_SYNC_FLUSH) != Z_OK) throw WriteFailure{name_, errno};
  return 0;
}

HeldOutput::HeldOutput() {
  output.exceptions(std::ios::badbit);
  current() = this;
}

HeldOutput::~HeldOutput() { current() = nullptr; }

HeldOutput*& HeldOutput::current() {
  thread_local HeldOutput* held = nullptr;
  return held;
}

std::ostream& standard_output() {
  if (HeldOutput* const held = HeldOutput::current()) return held->output;
  static Output out{STDOUT_FILENO, "standard output", false};
  return out.stream();
}

void tell(std::string_view text) {
  if (text.empty()) return;
  if (HeldOutput* const held = HeldOutput::current()) {
    held->messages += text;
    return;
  }
  standard_output().flush();
  ProgressBar::clear();
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace lifesax::cli
