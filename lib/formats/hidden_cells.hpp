// Tells whether a line of text has cells on it, as it does when line ends have been lost.
#pragma once

#include <string_view>

namespace lifesax::formats {

// It is asked only of a pattern that has no cells elsewhere, so it errs on the side of yes.
bool hides_cells(std::string_view line);

}  // namespace lifesax::formats
