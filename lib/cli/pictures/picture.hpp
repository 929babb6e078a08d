// Turning a raster into something to look at.
#pragma once

#include "base/state_colour.hpp"
#include "base/state_order.hpp"
#include "cli/output/terminal.hpp"

#include <lifesax/raster.hpp>
#include <lifesax/rule.hpp>

#include <vector>

namespace lifesax::cli {

// A raster in squares of `step` pixels, each from 0 (empty) to 1 (as full as the fullest).
class DensityMap {
 public:
  DensityMap(const Raster& raster, std::uint32_t step);

  [[nodiscard]] std::uint32_t width() const { return width_; }
  [[nodiscard]] std::uint32_t height() const { return height_; }
  [[nodiscard]] double at(std::uint32_t column, std::uint32_t row) const;
  // Gives the state that a square shows, which is a live one if it has any.
  [[nodiscard]] std::uint8_t state(std::uint32_t column, std::uint32_t row,
                                   const base::StateOrder& order) const;

 private:
  [[nodiscard]] std::uint64_t count(std::uint32_t column, std::uint32_t row) const;

  const Raster& raster_;
  std::uint32_t step_;
  std::uint32_t width_;
  std::uint32_t height_;
  std::uint64_t fullest_ = 1;
};

using base::Colour;

// Gives the colour that lies that share of the way from one to the other.
inline Colour mixed(Colour from, Colour to, double share) {
  for (std::size_t part = 0; part < from.size(); ++part)
    from[part] = static_cast<std::uint8_t>(std::lerp(from[part], to[part], share));
  return from;
}

// Lines of block or Braille characters that fit the window, and a line that gives the scale.
std::string text_picture(const Raster& raster, const RuleDescription& rule, WindowSize window,
                         bool in_colour);

inline constexpr std::uint32_t usual_picture_side = 1024;

// A region is drawn with no margin, which would look like dead cells that it does not have.
enum class Border : std::uint8_t { usual, none };

// The bytes of a PNG file. With `most_pixels`, neither side is longer, its margins included.
std::string png_picture(const Raster& raster, const RuleDescription& rule,
                        std::optional<std::uint32_t> most_pixels, Border border = Border::usual);

}  // namespace lifesax::cli
