#include "cli/output/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cctype>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <tuple>

namespace lifesax::cli {
namespace {

using FileStatus = struct stat;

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

bool same_file(const FileStatus& a, const FileStatus& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool status_of_input(const std::string& input, FileStatus& status) {
  return (input == "-" ? fstat(STDIN_FILENO, &status) : stat(input.c_str(), &status)) == 0;
}

// Follows links even to a file that does not exist yet, which std::filesystem does not.
std::filesystem::path end_of_links(std::filesystem::path path, std::error_code& error) {
  constexpr int most_links = 40;
  std::error_code missing;
  for (int links = 0; links < most_links && is_symlink(path, missing); ++links) {
    path = path.parent_path() / read_symlink(path, missing);
  }
  return weakly_canonical(path, error);
}

bool same_as_standard_output(const FileStatus& file) {
  FileStatus out{};
  return fstat(STDOUT_FILENO, &out) == 0 && same_file(file, out);
}

// The mask can be read only by changing it, so that is done before there are other threads.
const unsigned mode_for_new_file = [] {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}();

}  // namespace

OutputFile::Handle::~Handle() {
  replace_temporary(temporary.c_str(), nullptr);
  if (!temporary.empty()) unlink(temporary.c_str());
  if (descriptor >= 0) close(descriptor);
}

OutputFile::OutputFile(const std::string& name, bool gzip) : name_{name} {
  FileStatus old{};
  const bool exists = name != "-" && stat(name.c_str(), &old) == 0;
  if (name == "-" || (exists && same_as_standard_output(old))) {
    name_ = "standard output";
    handle_.descriptor = dup(STDOUT_FILENO);
  } else if (exists && !S_ISREG(old.st_mode)) {
    handle_.descriptor = open(name.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (!exists) {
    open_temporary(mode_for_new_file);
  } else if (access(name.c_str(), W_OK) == 0) {
    open_temporary(old.st_mode & 0777);
    replaces_a_file_ = true;
    // Only root may give a file away, and for anyone else it is still written.
    std::ignore = fchown(handle_.descriptor, old.st_uid, old.st_gid);
  }
  if (handle_.descriptor < 0) throw WriteFailure{name_, errno};
  output_.emplace(handle_.descriptor, name_, gzip);
}

void OutputFile::open_temporary(unsigned mode) {
  // Through any symbolic link, which then stays one.
  std::error_code error;
  target_ = end_of_links(name_, error);
  if (error) throw WriteFailure{name_, error.value()};

  remove_on_signals();
  std::string path = target_.parent_path() / ".lifesax-XXXXXX";
  handle_.descriptor = mkstemp(path.data());
  if (handle_.descriptor < 0) throw WriteFailure{name_, errno};
  handle_.temporary = std::move(path);
  replace_temporary(nullptr, handle_.temporary.c_str());
  fchmod(handle_.descriptor, mode);
}

void OutputFile::commit() {
  output_->close();
  if (handle_.temporary.empty()) return;
  // The old contents must not be gone before the new ones are on the disk.
  if ((replaces_a_file_ && fsync(handle_.descriptor) != 0) ||
      rename(handle_.temporary.c_str(), target_.c_str()) != 0) {
    throw WriteFailure{name_, errno};
  }
  replace_temporary(handle_.temporary.c_str(), nullptr);
  handle_.temporary.clear();
}

bool OutputFile::replaces(const std::string& input) const {
  FileStatus in{};
  FileStatus out{};
  return status_of_input(input, in) && stat(target_.c_str(), &out) == 0 && same_file(in, out);
}

bool OutputFile::is_terminal() const { return isatty(handle_.descriptor) != 0; }

std::filesystem::path lower_case(std::string name) {
  for (char& byte : name) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  return name;
}

bool is_standard_output(const std::string& input) {
  static const bool to_file = [] {
    FileStatus out{};
    return fstat(STDOUT_FILENO, &out) == 0 && S_ISREG(out.st_mode);
  }();
  FileStatus in{};
  return to_file && status_of_input(input, in) && same_as_standard_output(in);
}

}  // namespace lifesax::cli
