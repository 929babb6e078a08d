// The library's list of formats, as the command's messages and file names need it.
#pragma once

#include "cli/command.hpp"

#include <filesystem>

namespace lifesax::cli {

// As in "Life 1.05, Life 1.06, RLE".
std::string format_titles();
// As in ".lif, .life, .rle".
std::string known_extensions();

// For a name in lower case, perhaps ending in `.gz`. Throws Failure if it names no format.
Format format_by_extension(const std::filesystem::path& name);

}  // namespace lifesax::cli
