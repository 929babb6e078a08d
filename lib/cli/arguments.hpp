// The command line.
#pragma once

#include "cli/command.hpp"

#include <variant>

namespace lifesax::cli {

struct Invocation {
  Exit (*command)(const Request&, const Input& input) = nullptr;  // null for diff
  // Its output has no bound, so it is not held in memory while earlier inputs finish.
  bool streams_output = false;
  Request request;
};

// Gives an exit code instead if it has dealt with --help, --version or bad usage.
std::variant<Invocation, Exit> parse_arguments(int argc, char** argv);

}  // namespace lifesax::cli
