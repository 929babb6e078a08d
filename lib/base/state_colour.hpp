// The colours of states, for the command's pictures and the explorer's.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace lifesax::base {

using Colour = std::array<std::uint8_t, 3>;  // red, green and blue

enum class Ground : std::uint8_t { light, dark };

// Gives the colour of a state from 2 on. State 1 has the ink of whatever it is drawn on.
// Hues that are a golden angle apart keep near states unlike. After eight of them the hues would
// begin to crowd, so each further eight are darker, lighter or greyer.
inline Colour colour_of_state(std::uint8_t state, Ground ground = Ground::light) {
  // Each tone has the middle of red, green and blue, and how far they swing from there.
  using Tones = std::array<std::array<double, 2>, 4>;
  const auto colours_in = [](const Tones& tones) {
    constexpr double golden_angle = 2.4;
    constexpr double third_of_a_turn = 2.0943951023931953;
    std::array<Colour, 256> colours{};
    for (std::size_t number = 2; number < colours.size(); ++number) {
      const auto [middle, swing] = tones[(number - 2) / 8 % tones.size()];
      for (std::size_t part = 0; part < 3; ++part) {
        const double hue = golden_angle * static_cast<double>(number - 2);
        colours[number][part] = static_cast<std::uint8_t>(
            middle + swing * std::cos(hue - third_of_a_turn * static_cast<double>(part)));
      }
    }
    return colours;
  };
  // A paler tone would be lost on a light ground, and a deeper one on a dark ground.
  static const auto on_light = colours_in({{{130, 105}, {85, 75}, {165, 55}, {110, 38}}});
  static const auto on_dark = colours_in({{{150, 100}, {200, 52}, {132, 52}, {170, 32}}});
  return (ground == Ground::light ? on_light : on_dark)[state];
}

}  // namespace lifesax::base
