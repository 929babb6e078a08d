#include "arguments.hpp"
#include "input.hpp"
#include "output_file.hpp"
#include "progress.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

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

// One bad input never stops the rest.
Exit run_on_each(const Invocation& invocation) {
  Exit worst = Exit::ok;
  const auto fail = [&](const std::string& message) {
    tell("lifesax: " + message + '\n');
    worst = Exit::failed;
  };
  for (const std::string& file : invocation.request.files) {
    try {
      if (is_standard_output(file))
        throw Failure{display_name(file) + " is the output too, so it is not read"};
      worst = std::max(worst, invocation.command(invocation.request, file));
    } catch (const WriteFailure&) {
      throw;
    } catch (const Failure& failure) {
      fail(failure.what());
    } catch (const std::bad_alloc&) {
      fail(display_name(file) + ": out of memory");
    }
  }
  return worst;
}

Exit run(int argc, char** argv) {
  const auto parsed = parse_arguments(argc, argv);
  const auto* const invocation = std::get_if<Invocation>(&parsed);
  const Exit exit = invocation != nullptr ? run_on_each(*invocation) : std::get<Exit>(parsed);
  standard_output().flush();
  return exit;
}

}  // namespace
}  // namespace lifesax::cli

int main(int argc, char** argv) {
  using lifesax::cli::Exit;
  lifesax::cli::occupy_closed_descriptors();
  // A closed pipe ends the command quietly; a file size limit is a write error like any other.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  // Starts the second after which progress is shown.
  lifesax::cli::ProgressBar::clear();
  try {
    return static_cast<int>(lifesax::cli::run(argc, argv));
  } catch (const std::bad_alloc&) {
    std::fputs("lifesax: out of memory\n", stderr);
  } catch (const std::exception& error) {
    lifesax::cli::ProgressBar::clear();
    std::fprintf(stderr, "lifesax: %s\n", error.what());
  }
  return static_cast<int>(Exit::failed);
}
