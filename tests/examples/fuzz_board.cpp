// A board with a bug that `fuzz/run sink tests/examples/fuzz_board.cpp` finds: see docs/fuzzing.md.
#include <lifesax/fuzz.hpp>

struct Board : lifesax::Sink {
  static constexpr std::int64_t side = 100;
  std::vector<char> cells = std::vector<char>(side * side);

  void on_run(const lifesax::Run& run) override {
    const auto [x, y] = run.origin;
    if (x < 0 || y < 0 || y >= side || x + static_cast<std::int64_t>(run.length) > side) return;
    std::fill_n(cells.begin() + y * side + x, run.length, 1);
  }
};

LIFESAX_FUZZ_SINK(Board)
