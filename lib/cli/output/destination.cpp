#include "cli/output/destination.hpp"

#include "cli/input/input.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cctype>
#include <csignal>
#include <fstream>

namespace lifesax::cli {
namespace {

// The temporary files that a signal must remove. Each thread has at most one.
std::array<std::atomic<const char*>, 16>& temporaries() {
  static std::array<std::atomic<const char*>, 16> paths{};
  return paths;
}

void replace_temporary(const char* old_path, const char* new_path) {
  for (std::atomic<const char*>& slot : temporaries()) {
    if (const char* expected = old_path; slot.compare_exchange_strong(expected, new_path)) return;
  }
}

void remove_and_die(int signal) {
  for (const std::atomic<const char*>& slot : temporaries()) {
    if (const char* const path = slot.load()) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void remove_on_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    if (std::signal(signal, remove_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

bool have_same_bytes(const std::string& a, const std::string& b) {
  std::ifstream first{a, std::ios::binary};
  std::ifstream second{b, std::ios::binary};
  using Bytes = std::istreambuf_iterator<char>;
  try {
    return first && second && std::equal(Bytes{first}, Bytes{}, Bytes{second}, Bytes{});
  } catch (const std::ios_base::failure&) {
    return false;
  }
}

}  // namespace

Destination::Destination(const std::string& name, bool gzip)
    : Output{name, gzip}, temporary_{file().temporary()} {
  if (temporary_.empty()) return;
  replace_temporary(nullptr, temporary_.c_str());
  remove_on_signals();
}

// The file goes before the signal handler forgets it, so that there is no moment when it could
// stay.
Destination::~Destination() {
  if (!file().temporary().empty()) unlink(temporary_.c_str());
  replace_temporary(temporary_.c_str(), nullptr);
}

bool Destination::replaces(const std::string& input) const {
  return is_same_file(input, file().target());
}

void Destination::commit_for(const Input& input) {
  if (input.reason_to_keep_output.empty() || !file().replaces_a_file()) return commit();
  stream().flush();
  if (have_same_bytes(temporary_, input.output)) return;
  throw Failure{display_name(input.name) + " would replace " + display_name(input.output) + ", " +
                std::string{input.reason_to_keep_output}};
}

void Destination::replace_only(std::string_view kind, std::string_view first_bytes) const {
  if (!file().replaces_a_file()) return;
  std::string start(first_bytes.size(), '\0');
  std::ifstream old{file().target(), std::ios::binary};
  const bool is_empty = old && old.peek() == std::ifstream::traits_type::eof();
  if (is_empty || (old.read(start.data(), std::ssize(start)) && start == first_bytes)) return;
  throw Failure{"the " + std::string{kind} + " would replace " + display_name(name()) +
                ", which is no " + std::string{kind} + "; name another output"};
}

std::filesystem::path lower_case(std::string name) {
  for (char& byte : name) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  return name;
}

std::optional<FileIdentity> identity_of(const std::string& file, int descriptor_of_dash) {
  struct stat status {};
  const bool is_descriptor = file == "-" && descriptor_of_dash >= 0;
  if ((is_descriptor ? fstat(descriptor_of_dash, &status) : stat(file.c_str(), &status)) != 0)
    return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino, S_ISREG(status.st_mode)};
}

bool is_same_file(const std::string& input, const std::string& file) {
  const std::optional<FileIdentity> identity = identity_of(file);
  return identity && identity == identity_of(input, STDIN_FILENO);
}

bool is_standard_output(const std::string& input) {
  static const std::optional<FileIdentity> out = identity_of("-", STDOUT_FILENO);
  return out && std::get<bool>(*out) && out == identity_of(input, STDIN_FILENO);
}

}  // namespace lifesax::cli
