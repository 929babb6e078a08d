#include "terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace lifesax::cli {

std::string printable(std::string_view text) {
  // The debug format also quotes, which prose and file names read better without.
  const std::string quoted = fmt::format("{:?}", text);
  std::string plain;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] == '\\' && (quoted[i + 1] == '"' || quoted[i + 1] == '\\')) ++i;
    plain += quoted[i];
  }
  return plain;
}

std::string painted(int descriptor, std::string_view colour, std::string_view text) {
  static const std::array terminals{false, isatty(STDOUT_FILENO) != 0, isatty(STDERR_FILENO) != 0};
  const char* const refused = std::getenv("NO_COLOR");
  if (!terminals.at(static_cast<std::size_t>(descriptor)) ||
      (refused != nullptr && *refused != '\0')) {
    return std::string{text};
  }
  return fmt::format("\x1B[{}m{}\x1B[0m", colour, text);
}

WindowSize window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
    return {};
  return {window.ws_col, window.ws_row};
}

}  // namespace lifesax::cli
