#include "arguments.hpp"
#include "output.hpp"
#include "progress.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace lifesax::cli {
namespace {

// One bad input never stops the rest.
Exit run_on_each(const Invocation& invocation) {
  Exit worst = Exit::ok;
  for (const std::string& file : invocation.request.files) {
    try {
      worst = std::max(worst, invocation.command(invocation.request, file));
    } catch (const WriteFailure&) {
      throw;
    } catch (const Failure& failure) {
      tell(std::string{"lifesax: "} + failure.what() + '\n');
      worst = Exit::failed;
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
