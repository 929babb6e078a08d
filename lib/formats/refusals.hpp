// The files that are known by their first line, and are no pattern that can be read.
#pragma once

#include <string_view>

namespace lifesax::formats {

// Says what such a file is, and gives nothing for any other. scan::padding follows the line.
std::string_view refusal_by_magic(std::string_view first_line);

}  // namespace lifesax::formats
