#include "cli/command.hpp"
#include "cli/pictures/picture.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace lifesax::cli {
namespace {

using Colour = std::array<std::uint8_t, 3>;

constexpr Colour paper{252, 252, 250};
constexpr Colour ruling{222, 226, 232};
constexpr Colour ink{22, 48, 92};

// Entries 0 to `full` run from paper to ink.
constexpr std::uint8_t full = 254;
constexpr std::uint8_t ruling_entry = 255;

constexpr std::uint32_t max_zoom = 24;
constexpr std::uint32_t min_zoom_for_grid = 5;

std::array<Colour, 256> palette() {
  std::array<Colour, 256> colours{};
  for (std::size_t entry = 0; entry <= full; ++entry) {
    for (std::size_t part = 0; part < 3; ++part) {
      colours[entry][part] = static_cast<std::uint8_t>(
          std::lerp(paper[part], ink[part], static_cast<double>(entry) / full));
    }
  }
  colours[ruling_entry] = ruling;
  return colours;
}

// A lone cell in a huge pattern must still show.
std::uint8_t entry_for(double shade) {
  constexpr double faintest = 0.3;
  return shade == 0 ? 0 : static_cast<std::uint8_t>(full * std::lerp(faintest, 1.0, shade));
}

// Rules a line every `zoom` pixels each way, from the first.
void draw_grid(std::vector<std::uint8_t>& pixels, std::size_t width, std::size_t zoom) {
  for (std::size_t y = 0; y < pixels.size() / width; ++y) {
    const std::size_t step = y % zoom == 0 ? 1 : zoom;
    for (std::size_t x = 0; x < width; x += step) pixels[y * width + x] = ruling_entry;
  }
}

}  // namespace

std::string png_picture(const Raster& raster, std::optional<std::uint32_t> most_pixels) {
  const DensityMap density{raster, 1};
  const std::uint32_t longer_side = std::max(density.width(), density.height());
  const std::uint32_t room = most_pixels ? *most_pixels - 1 : usual_picture_side;
  const std::uint32_t zoom = std::clamp(room / (longer_side + 2), 1U, max_zoom);
  const std::uint32_t line = raster.scale() == 1 && zoom >= min_zoom_for_grid ? 1 : 0;
  std::uint32_t margin = std::max(1U, 8 / zoom);
  if (most_pixels) margin = std::min(margin, ((*most_pixels - line) / zoom - longer_side) / 2);

  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = (density.width() + 2 * margin) * zoom + line;
  image.height = (density.height() + 2 * margin) * zoom + line;
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.colormap_entries = 256;

  std::vector<std::uint8_t> pixels(std::size_t{image.width} * image.height);
  for (std::uint32_t row = 0; row < density.height(); ++row) {
    for (std::uint32_t column = 0; column < density.width(); ++column) {
      const std::uint8_t entry = entry_for(density.at(column, row));
      for (std::size_t y = 0; entry != 0 && y < zoom; ++y)
        std::fill_n(&pixels[((row + margin) * std::size_t{zoom} + y) * image.width +
                            (column + margin) * std::size_t{zoom}],
                    zoom, entry);
    }
  }
  if (line != 0) draw_grid(pixels, image.width, zoom);

  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0,
                                palette().data()) == 0) {
    throw Failure{std::string{"cannot make the picture: "} + image.message};
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace lifesax::cli
