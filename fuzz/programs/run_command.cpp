#include "run_command.hpp"

#include "cli/collections/batch.hpp"
#include "cli/output/output.hpp"
#include "support/harness.hpp"

#include <algorithm>

namespace lifesax::fuzz {

Answer run_command(const std::vector<std::string>& words) {
  std::vector<std::string> line{"lifesax"};
  line.insert(line.end(), words.begin(), words.end());
  std::vector<char*> arguments(line.size());
  std::transform(line.begin(), line.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  const cli::HeldOutput held;
  const auto parsed = cli::parse_arguments(static_cast<int>(arguments.size()), arguments.data());
  require(std::holds_alternative<cli::Invocation>(parsed), "the target's arguments are valid");
  cli::Exit exit = cli::Exit::failed;
  try {
    exit = cli::run(std::get<cli::Invocation>(parsed));
  } catch (const cli::Failure& failure) {
    cli::tell(failure.what());
  }
  const auto [output, messages] = held.text();
  require(is_plain_text(output + messages), "no control character reaches a terminal");
  return {static_cast<int>(exit), output, messages};
}

}  // namespace lifesax::fuzz
