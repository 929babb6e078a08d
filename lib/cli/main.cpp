#include "cli/arguments.hpp"
#include "cli/collections/batch.hpp"
#include "cli/output/output.hpp"
#include "cli/output/progress.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace lifesax::cli {
namespace {

// A standard descriptor that is closed would be given to the next file that is opened, and our
// messages would land in that. Each stand-in is opened the wrong way round, so using it still
// fails.
void occupy_closed_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

Exit run_command_line(int argc, char** argv) {
  const auto parsed = parse_arguments(argc, argv);
  const auto* const invocation = std::get_if<Invocation>(&parsed);
  const Exit exit = invocation == nullptr ? std::get<Exit>(parsed) : run(*invocation);
  standard_output().flush();
  return exit;
}

}  // namespace
}  // namespace lifesax::cli

int main(int argc, char** argv) {
  using lifesax::cli::Exit;
  lifesax::cli::occupy_closed_descriptors();
  // Unless this is set, the C library looks at that file again for each member of a zip.
  setenv("TZ", ":/etc/localtime", 0);
  // A closed pipe ends the command quietly; a file size limit is a write error like any other.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  // Starts the second after which progress is shown.
  lifesax::cli::ProgressBar::clear();
  try {
    return static_cast<int>(lifesax::cli::run_command_line(argc, argv));
  } catch (const std::bad_alloc&) {
    std::fputs("lifesax: out of memory\n", stderr);
  } catch (const std::exception& error) {
    lifesax::cli::ProgressBar::clear();
    std::fprintf(stderr, "lifesax: %s\n", error.what());
  }
  return static_cast<int>(Exit::failed);
}
