#include "cli/output/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace lifesax::cli {

bool takes_colour(int descriptor) {
  static const std::array terminals{false, isatty(STDOUT_FILENO) != 0, isatty(STDERR_FILENO) != 0};
  const char* const refused = std::getenv("NO_COLOR");
  return terminals.at(static_cast<std::size_t>(descriptor)) &&
         (refused == nullptr || *refused == '\0');
}

WindowSize window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0)
    return {};
  return {window.ws_col, window.ws_row};
}

}  // namespace lifesax::cli
