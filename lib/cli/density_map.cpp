#include "picture.hpp"

#include <algorithm>

namespace lifesax::cli {

DensityMap::DensityMap(const Raster& raster, std::uint32_t step) : raster_{raster}, step_{step} {
  for (std::uint32_t row = 0; row < height(); ++row) {
    for (std::uint32_t column = 0; column < width(); ++column)
      fullest_ = std::max(fullest_, count(column, row));
  }
}

double DensityMap::at(std::uint32_t column, std::uint32_t row) const {
  return static_cast<double>(count(column, row)) / static_cast<double>(fullest_);
}

std::uint64_t DensityMap::count(std::uint32_t column, std::uint32_t row) const {
  std::uint64_t sum = 0;
  for (std::uint32_t y = 0; y < step_; ++y) {
    for (std::uint32_t x = 0; x < step_; ++x)
      sum += raster_.count(column * step_ + x, row * step_ + y);
  }
  return sum;
}

}  // namespace lifesax::cli
