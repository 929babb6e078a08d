// The colours of states, for the command's pictures and the explorer's.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace lifesax::base {

using Colour = std::array<std::uint8_t, 3>;  // red, green and blue

// Gives the colour of a state from 2 on. State 1 has the ink of whatever it is drawn on.
// Hues that are a golden angle apart keep near states unlike. After eight of them the hues would
// begin to crowd, so each further eight are darker, lighter or greyer.
inline Colour colour_of_state(std::uint8_t state) {
  static const auto all = [] {
    constexpr double golden_angle = 2.4;
    constexpr double third_of_a_turn = 2.0943951023931953;
    // Each has the middle of red, green and blue, and how far they swing from there. None is paler
    // than the first, since it would be lost on paper.
    constexpr std::array<std::array<double, 2>, 4> tones{
        {{130, 105}, {85, 75}, {165, 55}, {110, 38}}};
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
  }();
  return all[state];
}

}  // namespace lifesax::base
