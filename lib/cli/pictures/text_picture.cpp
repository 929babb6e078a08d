#include "cli/pictures/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace lifesax::cli {
namespace {

template <class Glyph>
std::string grid(std::uint32_t columns, std::uint32_t rows, Glyph glyph) {
  std::string text;
  for (std::uint32_t row = 0; row < rows; ++row) {
    std::string line;
    for (std::uint32_t column = 0; column < columns; ++column) line += glyph(column, row);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

// Eight dots, dithered by density. A character with any cell in it shows at least one.
std::string braille(const DensityMap& density, std::uint32_t column, std::uint32_t row) {
  struct Dot {
    std::uint32_t x;
    std::uint32_t y;
    double threshold;
  };
  // The dots of a Braille character are listed in the order of their bits in Unicode.
  static constexpr std::array<Dot, 8> dots{{{0, 0, 0.0},
                                            {0, 1, 0.6},
                                            {0, 2, 0.1},
                                            {1, 0, 0.4},
                                            {1, 1, 0.2},
                                            {1, 2, 0.5},
                                            {0, 3, 0.7},
                                            {1, 3, 0.3}}};
  unsigned bits = 0;
  unsigned fullest_bit = 0;
  double fullest = 0;
  for (unsigned i = 0; i < dots.size(); ++i) {
    const double shade = density.at(column * 2 + dots[i].x, row * 4 + dots[i].y);
    if (std::sqrt(shade) > dots[i].threshold) bits |= 1U << i;
    if (shade > fullest) {
      fullest = shade;
      fullest_bit = 1U << i;
    }
  }
  bits |= fullest_bit;
  if (bits == 0) return " ";
  return {'\xE2', static_cast<char>(0xA0 | bits >> 6), static_cast<char>(0x80 | (bits & 0x3F))};
}

std::uint32_t parts(std::size_t size, std::size_t each) {
  return static_cast<std::uint32_t>((size + each - 1) / each);
}

}  // namespace

std::string text_picture(const Raster& raster, WindowSize window) {
  const std::size_t width = raster.width();
  const std::size_t height = raster.height();
  if (width == 0) return "(no live cells)\n";
  // Two lines of the window are left for the scale and the next prompt.
  const std::size_t rows = std::max<std::size_t>(window.rows, 3) - 2;
  const auto alive = [&](std::uint32_t x, std::uint32_t y) { return raster.count(x, y) != 0; };

  if (raster.scale() == 1 && 2 * width <= window.columns && height <= rows) {
    return grid(raster.width(), raster.height(),
                [&](auto x, auto y) { return alive(x, y) ? "██" : "  "; });
  }
  if (raster.scale() == 1 && width <= window.columns && height <= 2 * rows) {
    static constexpr std::array halves{" ", "▀", "▄", "█"};
    return grid(raster.width(), parts(height, 2), [&](auto x, auto y) {
      return halves[(alive(x, 2 * y) ? 1U : 0U) | (alive(x, 2 * y + 1) ? 2U : 0U)];
    });
  }

  const std::uint32_t step = std::max(parts(width, 2 * window.columns), parts(height, 4 * rows));
  const DensityMap density{raster, step};
  const std::string text = grid(parts(density.width(), 2), parts(density.height(), 4),
                                [&](auto x, auto y) { return braille(density, x, y); });
  const double cells = static_cast<double>(raster.scale()) * step;
  return cells == 1 ? text : text + fmt::format("(a dot is {0:.0f} by {0:.0f} cells)\n", cells);
}

}  // namespace lifesax::cli
