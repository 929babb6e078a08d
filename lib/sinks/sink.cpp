#include <lifesax/sink.hpp>

#include <bit>
#include <cstring>

namespace lifesax {

void Sink::on_row(const Row& row) {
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
  const std::span<const Span> spans = runs.spans();
  for (std::size_t i = 0; i < spans.size(); ++i) {
    on_run({spans[i], {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]});
    if (stopped_) [[unlikely]] {
      stopped_in_batch_at_ = spans[i].offset + spans[i].length;
      return;
    }
  }
}

void Sink::on_tree(const Tree& tree) {
  tree.for_each_batch([this](const Runs& runs) {
    on_runs(runs);
    return !stopped_;
  });
}

// The address of the table of virtual functions, with which every common ABI starts an object.
// typeid would crash on a class from a program that was built without RTTI.
const void* Sink::dynamic_class() const noexcept {
  const void* table = nullptr;
  std::memcpy(&table, static_cast<const void*>(this), sizeof table);
  return table;
}

}  // namespace lifesax
