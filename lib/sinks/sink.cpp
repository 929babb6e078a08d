#include <lifesax/sink.hpp>

#include <bit>

namespace lifesax {

void Sink::on_row(const Row& row) {
  if (ignores_cells_) return;
  std::uint64_t start = 0;
  bool alive = false;
  const auto send_up_to = [&](std::uint64_t end) {
    const Point origin{row.origin.x + static_cast<std::int64_t>(start), row.origin.y};
    on_run({{row.span.offset + start, end - start, row.span.line}, origin, end - start});
  };

  for (std::size_t word = 0; word < row.cells.size(); ++word) {
    const std::uint64_t bits = row.cells[word];
    // A bit is set wherever a cell differs from the one to its left.
    for (std::uint64_t edges = bits ^ (bits << 1 | (alive ? 1 : 0)); edges != 0;
         edges &= edges - 1) {
      const std::uint64_t edge =
          std::uint64_t{word} * 64 + static_cast<unsigned>(std::countr_zero(edges));
      if (alive) send_up_to(edge);
      if (stopped_) return;
      start = edge;
      alive = !alive;
    }
  }
  if (alive) send_up_to(std::uint64_t{row.cells.size()} * 64);
}

void Sink::on_runs(const Runs& runs) {
  if (ignores_cells_) return;
  const std::span<const Span> spans = runs.spans();
  for (std::size_t i = 0, size = runs.size(); i < size; ++i) {
    const Run run{
        spans.empty() ? Span{} : spans[i], {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]};
    on_run(run);
    if (stopped_) [[unlikely]] {
      stopped_in_batch_at_ = run.span.offset + run.span.length;
      return;
    }
  }
}

void Sink::on_tree(const Tree& tree) {
  if (ignores_cells_) return;
  tree.for_each_batch([this](const Runs& runs) {
    on_runs(runs);
    return !stopped_;
  });
}

}  // namespace lifesax
