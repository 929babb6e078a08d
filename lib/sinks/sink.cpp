#include <lifesax/sink.hpp>

#include <bit>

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

}  // namespace lifesax
