// Runs a command on every input, on several threads, with the output in the order of the inputs.
#pragma once

#include "cli/arguments.hpp"

namespace lifesax::cli {

// Gives the worst exit status. One bad input never stops the rest.
Exit run(const Invocation& invocation);

}  // namespace lifesax::cli
