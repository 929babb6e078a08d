// Sends cells that are held in memory to a sink, as a parser would have sent them.
#pragma once

#include "base/coordinates.hpp"

#include <lifesax/sink.hpp>

#include <stdexcept>

namespace lifesax::io {

// With no states, every cell has state 1. A cell of state 0 is dead, and is left out.
inline void send_cells(std::span<const Point> cells, std::span<const std::uint8_t> states,
                       Sink& sink) {
  if (!states.empty() && states.size() != cells.size())
    throw std::invalid_argument{"a pattern has no states, or one for each cell"};
  const auto state_at = [&](std::size_t index) -> std::uint8_t {
    return states.empty() ? 1 : states[index];
  };
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    const auto extends_run = [&](Point cell) {
      const Point last = cells[end - 1];
      return cell.y == last.y && cell.x > last.x && distance(last.x, cell.x) == 1 &&
             state_at(end) == state_at(first);
    };
    for (end = first + 1; end < cells.size() && extends_run(cells[end]);) ++end;
    if (state_at(first) != 0) sink.on_run({{}, cells[first], end - first, state_at(first)});
  }
}

}  // namespace lifesax::io
