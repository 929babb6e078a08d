// Finds the byte that makes a cell alive, and reads no further.
//   find_byte FILE X Y
#include <lifesax/lifesax.hpp>

#include <iostream>
#include <string>

struct Finder : lifesax::Sink {
  void on_run(const lifesax::Run& run) override {
    if (run.origin.y != cell.y || run.origin.x > cell.x) return;
    const auto index =
        static_cast<std::uint64_t>(cell.x) - static_cast<std::uint64_t>(run.origin.x);
    if (index >= run.length) return;
    // In a row each cell has its own byte. An RLE run or a pair is found at its first.
    found = run.span;
    if (in_row) found->offset += index;
    stop();
  }

  void on_row(const lifesax::Row& row) override {
    in_row = true;
    if (row.origin.y == cell.y) Sink::on_row(row);
    in_row = false;
  }

  lifesax::Point cell;
  bool in_row = false;
  std::optional<lifesax::Span> found;
};

int main(int argc, char** argv) try {
  if (argc != 4) return 2;
  Finder finder;
  finder.cell = {std::stoll(argv[2]), std::stoll(argv[3])};
  lifesax::read_file(argv[1], finder);
  if (!finder.found) return 1;
  std::cout << "byte " << finder.found->offset << ", line " << finder.found->line << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
