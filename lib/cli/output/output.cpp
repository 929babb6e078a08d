#include "cli/output/output.hpp"

#include "cli/output/progress.hpp"
#include "cli/output/terminal.hpp"

#include <unistd.h>

#include <cstdio>
#include <system_error>

namespace lifesax::cli {

WriteFailure::WriteFailure(const std::string& name, int cause)
    : WriteFailure{name, std::generic_category().message(cause)} {}

WriteFailure::WriteFailure(const std::string& name, const std::string& cause)
    : Failure{"cannot write " + printable(name) + ": " + cause} {}

template <class Step>
void Output::attempt(Step step) try {
  step();
} catch (const io::AccessError&) {
  throw WriteFailure{name_, io::AccessError::cause};
} catch (const std::system_error& error) {
  throw WriteFailure{name_, error.code().value()};
}

Output::Output(const std::string& name, bool gzip) : name_{name == "-" ? "standard output" : name} {
  attempt([&] { file_.emplace(name == "-" ? std::nullopt : std::optional{name}, gzip); });
  on_terminal_ = isatty(file_->descriptor()) != 0;
  stream_.exceptions(std::ios::badbit);
}

void Output::commit() {
  attempt([&] {
    early_sync_.finish();
    file_->commit();
  });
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
  attempt([&] {
    file_->sputn(bytes, count);
    if (file_->replaces_a_file()) early_sync_.wrote(file_->descriptor(), written_);
  });
  if (on_terminal_) sync();
  return count;
}

Output::int_type Output::overflow(int_type byte) {
  const char character = traits_type::to_char_type(byte);
  xsputn(&character, 1);
  return byte;
}

int Output::sync() {
  attempt([&] { file_->pubsync(); });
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
  static Output out{"-", false};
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
