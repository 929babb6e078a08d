#include <lifesax/tee.hpp>

namespace lifesax {

Tee::Tee(std::initializer_list<std::reference_wrapper<Sink>> sinks) {
  for (Sink& sink : sinks) add(sink);
  take_cells_in_bulk();
}

void Tee::on_row(const Row& row) { pass(&Sink::on_row, row); }

// A sink that takes runs one by one may rely on the others having had the same ones so far.
void Tee::on_runs(const Runs& runs) {
  if (!takes_cells_in_bulk() || !all_take_cells_in_bulk()) return Sink::on_runs(runs);
  pass(&Sink::on_runs, runs);
}

void Tee::on_tree(const Tree& tree) {
  if (!takes_cells_in_bulk()) return Sink::on_tree(tree);
  pass(&Sink::on_tree, tree);
}

}  // namespace lifesax
