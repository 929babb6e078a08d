// Tells the patterns in a folder or an archive from the other files there.
#pragma once

#include "cli/command.hpp"

namespace lifesax::cli {

bool has_pattern_name(const Input& input);

// Looks at the name and the first 128 KiB. If a file is named like a pattern but is none, it says
// so on standard error.
bool seems_a_pattern(const Request& request, const Input& input);

}  // namespace lifesax::cli
