// Turning a raster into something to look at.
#pragma once

#include "cli/output/terminal.hpp"

#include <lifesax/raster.hpp>

#include <vector>

namespace lifesax::cli {

// A raster in squares of `step` pixels, each from 0 (empty) to 1 (as full as the fullest).
class DensityMap {
 public:
  DensityMap(const Raster& raster, std::uint32_t step);

  [[nodiscard]] std::uint32_t width() const { return width_; }
  [[nodiscard]] std::uint32_t height() const { return height_; }
  [[nodiscard]] double at(std::uint32_t column, std::uint32_t row) const;

 private:
  [[nodiscard]] std::uint64_t count(std::uint32_t column, std::uint32_t row) const;

  const Raster& raster_;
  std::uint32_t step_;
  std::uint32_t width_;
  std::uint32_t height_;
  std::uint64_t fullest_ = 1;
};

// Lines of block or Braille characters that fit the window, and a line that gives the scale.
std::string text_picture(const Raster& raster, WindowSize window);

inline constexpr std::uint32_t usual_picture_side = 1024;

// The bytes of a PNG file. With `most_pixels`, neither side is longer, its margins included.
std::string png_picture(const Raster& raster, std::optional<std::uint32_t> most_pixels);

}  // namespace lifesax::cli
