// make_workload KIND MIB: writes a workload to standard output.
#include "workloads.hpp"

#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument{"usage: make_workload KIND MIB"};
  std::ios::sync_with_stdio(false);
  lifesax::bench::make_workload(argv[1], std::stoull(argv[2]) << 20,
                                [](std::string_view part) { std::cout << part; });
  return std::cout.flush() ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
