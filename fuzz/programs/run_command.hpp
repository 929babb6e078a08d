// Runs the command inside this process.
#pragma once

#include <string>
#include <vector>

namespace lifesax::fuzz {

struct Answer {
  int exit = 0;
  std::string output;
  std::string messages;
};

// Requires that neither its output nor its messages could command a terminal.
Answer run_command(const std::vector<std::string>& words);

}  // namespace lifesax::fuzz
