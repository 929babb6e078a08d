// Runs a target on the files of some folders, with no fuzzing engine.
#include "targets.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) try {
  std::size_t files = 0;
  for (int folder = 1; folder < argc; ++folder) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{argv[folder]}) {
      if (!entry.is_regular_file()) continue;
      std::ostringstream bytes;
      bytes << std::ifstream{entry.path(), std::ios::binary}.rdbuf();
      using namespace lifesax::fuzz;
      try {
        for (const auto target : {LIFESAX_TARGET}) target(bytes.str());
      } catch (const std::logic_error&) {
        std::cerr << entry.path() << ": ";
        throw;
      }
      ++files;
    }
  }
  return files == 0 ? 1 : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
