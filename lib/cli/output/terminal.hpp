// What is safe and fitting to show on a terminal.
#pragma once

#include <lifesax/report.hpp>

#include <cstddef>

namespace lifesax::cli {

// Whether the descriptor is a terminal, and NO_COLOR is not set.
bool takes_colour(int descriptor);

struct WindowSize {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

WindowSize window_size();

}  // namespace lifesax::cli
