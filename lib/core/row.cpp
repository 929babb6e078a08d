#include "scan/scan.hpp"

#include <lifesax/events.hpp>

std::uint64_t lifesax::Row::population() const noexcept {
  return scan::best().count_bits(cells.data(), cells.size());
}
