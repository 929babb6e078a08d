// Reads the values of options that CLI11 has no type for. Each throws CLI::ValidationError.
#pragma once

#include "cli/command.hpp"

namespace lifesax::cli {

Box region_from(const std::string& sides);
Point move_from(const std::string& steps);
// Takes the name of a diagnostic, which for --allow must be that of a note.
Code code_from(const std::string& flag, const std::string& word);
// Gives the text back, if a file can state it as its rule.
std::string rule_from(const std::string& text);

}  // namespace lifesax::cli
