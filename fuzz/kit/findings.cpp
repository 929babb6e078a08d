// Gives a fuzz target two more modes, which `run` uses on a finding:
//
//   TARGET --shrink FILE OUTPUT   writes a smaller input that still fails
//   TARGET --show FILE            prints the input as text, and then its events
#include <lifesax/lifesax.hpp>

#include <fcntl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

// NOLINTBEGIN(readability-identifier-naming,*-reserved-identifier,cert-dcl*): the runtimes' names
// NOLINTNEXTLINE(readability-redundant-declaration): only where files are checked as one
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

// A size that came from a file is a finding at once, and not when memory has run out.
extern "C" const char* __asan_default_options() {
  return "max_allocation_size_mb=2047:quarantine_size_mb=16:handle_abort=1";
}
// NOLINTEND(readability-identifier-naming,*-reserved-identifier,cert-dcl*)

namespace lifesax::fuzz {
namespace {

using Clock = std::chrono::steady_clock;

std::string contents_of(const char* file) {
  std::ostringstream bytes;
  bytes << std::ifstream{file, std::ios::binary}.rdbuf();
  return bytes.str();
}

// In a child process. One that is still busy after a fifth of a second counts as hung.
bool fails(const std::string& input) {
  const pid_t child = fork();
  if (child == 0) {
    for (const int output : {STDOUT_FILENO, STDERR_FILENO})
      dup2(open("/dev/null", O_WRONLY), output);
    const itimerval limit{{}, {0, 200'000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    // Leaks are reported on the way out.
    std::exit(0);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status != 0;
}

// Takes out whole lines, and then ever shorter stretches of bytes.
std::string shrunk(std::string input) {
  const auto deadline = Clock::now() + std::chrono::seconds{4};
  const auto can_lose = [&](std::size_t at, std::size_t size) {
    std::string shorter = std::string{input}.erase(at, size);
    if (Clock::now() > deadline || !fails(shorter)) return false;
    input = std::move(shorter);
    return true;
  };
  while (input.size() > 200 && can_lose(input.size() / 2, input.size())) continue;
  for (std::size_t at = 0; at < input.size();) {
    const std::size_t end = std::min(input.find('\n', at), input.size()) + 1;
    if (!can_lose(at, end - at)) at = end;
  }
  for (std::size_t size = input.size() / 2; size != 0; size /= 2) {
    for (std::size_t at = 0; at < input.size();) {
      if (!can_lose(at, size)) at += size;
    }
  }
  return input;
}

void show_start_of(const std::string& text) {
  constexpr std::size_t most_lines = 30;
  constexpr std::size_t most_columns = 200;
  std::istringstream lines{text};
  std::string line;
  for (std::size_t shown = 0; shown < most_lines && std::getline(lines, line); ++shown) {
    std::cout << "  " << printable(line.substr(0, most_columns))
              << (line.size() > most_columns ? "...\n" : "\n");
  }
  if (std::getline(lines, line)) std::cout << "  ...\n";
}

void show(const std::string& input) {
  std::cout << "The pattern (" << input.size() << " bytes):\n";
  show_start_of(input);
  std::ostringstream events;
  EventLog log{events};
  read_buffer(input, log, {.max_cells = 1000, .max_bytes = input.size() + 65536});
  std::cout << "Its events:\n";
  show_start_of(events.str());
}

}  // namespace
}  // namespace lifesax::fuzz

// NOLINTNEXTLINE(readability-identifier-naming,*-non-const-parameter): the engine fixes these
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  using namespace lifesax::fuzz;
  char* const* const words = *arguments;
  if (*count == 4 && std::string_view{words[1]} == "--shrink") {
    std::ofstream{words[3], std::ios::binary} << shrunk(contents_of(words[2]));
  } else if (*count == 3 && std::string_view{words[1]} == "--show") {
    show(contents_of(words[2]));
  } else {
    return 0;
  }
  std::exit(0);
}
