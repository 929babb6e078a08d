#include "sinks/tile_set.hpp"

#include <lifesax/cell_set.hpp>

namespace lifesax {

struct CellSet::Impl : sinks::TileSet {
  using TileSet::TileSet;
};

CellSet::CellSet(std::uint64_t max_memory) : impl_{std::make_unique<Impl>(max_memory)} {}
CellSet::~CellSet() = default;

bool CellSet::complete() const { return impl_->dropped() == 0; }
std::uint64_t CellSet::size() const { return impl_->size(); }
bool CellSet::contains(Point cell) const { return impl_->contains(cell); }

void CellSet::for_each(const std::function<void(Point)>& visit) const {
  impl_->for_each([&](Point start, std::uint64_t length) {
    for (std::uint64_t i = 0; i < length; ++i) visit({sinks::moved(start.x, i), start.y});
  });
}

void CellSet::on_row(const Row& row) {
  impl_->add(row);
  if (!complete()) stop();
}

void CellSet::on_run(const Run& run) {
  impl_->add(run);
  if (!complete()) stop();
}

}  // namespace lifesax
