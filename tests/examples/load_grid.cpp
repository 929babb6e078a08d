// Loads a simulator's grid. It keeps what survives damage, and shows the diagnostics.
//   load_grid FILE
#include <lifesax/lifesax.hpp>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// The world runs from -reach to reach each way.
constexpr std::int64_t reach = 3;
constexpr std::size_t side = 2 * reach + 1;

struct Loader : lifesax::Sink {
  void on_run(const lifesax::Run& run) override {
    const auto [x, y] = run.origin;
    if (y < -reach || y > reach) return;
    // A run may be 2^64 - 1 cells long, so it is clipped before any loop.
    const auto last = static_cast<std::int64_t>(static_cast<std::uint64_t>(x) + (run.length - 1));
    for (std::int64_t at = std::max(x, -reach); at <= std::min(last, reach); ++at) {
      world[static_cast<std::size_t>(y + reach)][static_cast<std::size_t>(at + reach)] = 'O';
    }
  }

  // To refuse a damaged file instead, add: if (diagnostic.is_damage()) stop();
  void on_diagnostic(const lifesax::Diagnostic& diagnostic) override {
    std::cout << "line " << diagnostic.span.line << ": " << name(diagnostic.severity) << ": "
              << diagnostic.message << '\n';
  }

  std::vector<std::string> world{side, std::string(side, '.')};
};

int main(int argc, char** argv) try {
  Loader loader;
  if (argc != 2 || read_file(argv[1], loader).status == lifesax::Status::unsupported) return 2;
  for (const std::string& row : loader.world) std::cout << row << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
