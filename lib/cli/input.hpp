// Reading one of the command's input files.
#pragma once

#include "command.hpp"

namespace lifesax::cli {

// Reads a file, or standard input for "-". Throws Failure if it cannot be read.
Result read_input(const Request& request, const std::string& file, Sink& sink);

// The name to show in messages, safe for a terminal.
std::string display_name(const std::string& file);

Exit exit_for(const Result& result);

}  // namespace lifesax::cli
