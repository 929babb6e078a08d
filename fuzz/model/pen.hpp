// Draws the cells of the formats that give them with counts.
#pragma once

#include "model/model.hpp"

#include <algorithm>

namespace lifesax::fuzz::naive {

struct Pen {
  Pattern& pattern;
  Pair corner{};
  Big x = 0;
  Big y = 0;
  Big count = -1;  // until there is a digit

  bool take_digit(char byte) {
    if (byte < '0' || byte > '9') return false;
    count = std::min(std::max<Big>(count, 0) * 10 + (byte - '0'), two_to_64);
    return true;
  }

  Big take_count() {
    const Big taken = count < 0 ? 1 : count;
    count = -1;
    if (taken != 0 && taken < two_to_64) return taken;
    pattern.damaged = true;
    return 0;
  }

  // A state of 0 is dead, and one past 255 is damage.
  void cells(int state) {
    const Big taken = take_count();
    if (state > 255) pattern.damaged = true;
    if (taken != 0 && state != 0 && state <= 255)
      pattern.add(corner.first + x, corner.second + y, taken, state);
    x += taken;
  }

  void next_rows() {
    const Big down = take_count();
    y += down;
    if (down != 0) x = 0;
  }
};

inline constexpr int bad_state = 256;

}  // namespace lifesax::fuzz::naive
