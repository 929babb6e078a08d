#include "cli/output/progress.hpp"

#include "cli/input/input.hpp"
#include "cli/output/output.hpp"
#include "cli/output/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <utility>

namespace lifesax::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr double mebibyte = 1 << 20;

// There is one terminal line to draw on, and only the first thread draws on it.
struct ProgressLine {
  bool on_terminal = HeldOutput::current() == nullptr && isatty(STDERR_FILENO) != 0;
  Clock::time_point due = Clock::now() + 1s;
  bool drawn = false;
};

ProgressLine& line() {
  thread_local ProgressLine state;
  return state;
}

bool due() { return line().on_terminal && Clock::now() >= line().due; }

// Wrapping is off meanwhile, so a long name cannot push the bar onto a second line.
void show(const std::string& text) {
  line().due = Clock::now() + 100ms;
  line().drawn = true;
  std::fputs(("\r\x1B[?7l" + text + "\x1B[K\x1B[?7h").c_str(), stderr);
}

}  // namespace

void ProgressBar::update(std::uint64_t bytes_read) {
  if (!due()) return;
  std::error_code unknown;
  const std::uintmax_t size = file_ == "-" ? 0 : std::filesystem::file_size(file_, unknown);
  const auto done = static_cast<double>(bytes_read);
  if (unknown || size < bytes_read) {
    return show(fmt::format("{:.0f} MiB read from {}", done / mebibyte, display_name(file_)));
  }
  constexpr std::size_t width = 30;
  const double share = done / static_cast<double>(size);
  const std::string bar(static_cast<std::size_t>(share * width), '#');
  show(fmt::format("[{:<{}}] {:3.0f}% {}", bar, width, share * 100, display_name(file_)));
}

void ProgressBar::wrote(std::uint64_t bytes) {
  // Later than a reading bar would be redrawn, so that the two never alternate.
  if (line().on_terminal && Clock::now() >= line().due + 100ms) {
    show(fmt::format("{:.0f} MiB written", static_cast<double>(bytes) / mebibyte));
  }
}

void ProgressBar::counted(std::uint64_t files) {
  if (due()) show(fmt::format("{} files so far", files));
}

void ProgressBar::clear() {
  if (std::exchange(line().drawn, false)) std::fputs("\r\x1B[K", stderr);
}

}  // namespace lifesax::cli
