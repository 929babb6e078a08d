// The command line.
#pragma once

#include "command.hpp"

#include <variant>

namespace lifesax::cli {

struct Invocation {
  Exit (*command)(const Request&, const std::string& file) = nullptr;
  Request request;
};

// Gives an exit code instead if it has dealt with --help, --version or bad usage.
std::variant<Invocation, Exit> parse_arguments(int argc, char** argv);

}  // namespace lifesax::cli
