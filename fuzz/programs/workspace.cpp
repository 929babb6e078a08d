#include "workspace.hpp"

#include "cli/batch.hpp"
#include "cli/output.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace lifesax::fuzz {

Workspace::Workspace()
    : folder_{std::filesystem::temp_directory_path() /
              ("lifesax-fuzz-" + std::to_string(getpid()))} {
  std::filesystem::remove_all(folder_);
  std::filesystem::create_directory(folder_);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Workspace::write(const char* name, std::string_view bytes) const {
  std::ofstream{path(name), std::ios::binary} << bytes;
  return path(name);
}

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
    exit = cli::run_on_each(std::get<cli::Invocation>(parsed));
  } catch (const cli::Failure& failure) {
    cli::tell(failure.what());
  }
  const auto [output, messages] = held.text();
  const std::string shown = output + messages;
  require(
      std::none_of(shown.begin(), shown.end(),
                   [](unsigned char byte) { return (byte < ' ' && byte != '\n') || byte == 0x7F; }),
      "no control character reaches a terminal");
  return {static_cast<int>(exit), output};
}

}  // namespace lifesax::fuzz
