// The library's list of formats, as the command's messages and file names need it.
#pragma once

#include "cli/command.hpp"

#include <filesystem>

namespace lifesax::cli {

// Gives the titles of all formats, as in "Life 1.05, Life 1.06, RLE".
std::string format_titles();
// Gives the extensions that name a format to write, as in ".lif, .life, .rle".
std::string known_extensions();

// The name must be in lower case, and may end in `.gz`. Throws Failure if it names no format.
Format format_by_extension(const std::filesystem::path& name);

}  // namespace lifesax::cli
