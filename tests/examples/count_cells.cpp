// Counts the live cells of a stream of any size, in constant memory.
//   zcat huge.rle.gz | count_cells
#include <lifesax/lifesax.hpp>

#include <iostream>

// One function sees the cells of every format. A cell that the file repeats counts twice:
// lifesax::Summarizer gives the exact population.
struct Counter : lifesax::Sink {
  void on_run(const lifesax::Run& run) override { cells += run.length; }
  std::uint64_t cells = 0;
};

int main() {
  Counter counter;
  const lifesax::Result result = lifesax::read_stdin(counter);
  std::cout << counter.cells << " cells, " << name(result.status) << '\n';
  return result.status == lifesax::Status::ok ? 0 : 1;
}
