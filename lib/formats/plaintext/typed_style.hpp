// The way in which a grid was typed, where that is not as plaintext has it.
#pragma once

#include "core/detect/sample.hpp"

namespace lifesax::formats {

struct TypedStyle {
  char divider = 0;  // between the cells, if there is one
  bool hashes_are_cells = false;
  bool spells_dead_cells = false;  // If not, an empty value is a dead cell.
  std::uint16_t tabs = 0;          // at the start of every row

  // A bid carries it as a number.
  [[nodiscard]] std::uint32_t packed() const {
    return static_cast<std::uint32_t>(tabs << 16 | (spells_dead_cells ? 512 : 0) |
                                      (hashes_are_cells ? 256 : 0) | divider);
  }
  static TypedStyle unpacked(std::uint32_t number) {
    return {static_cast<char>(number & 0x7F), (number & 256) != 0, (number & 512) != 0,
            static_cast<std::uint16_t>(number >> 16)};
  }
};

// Has no evidence, and no reader of its own, unless the sample is such a grid.
core::Bid bid_for_typed_grid(const core::Sample& sample);

std::unique_ptr<core::Reader> make_typed_grid_reader(const core::ReaderSetup& setup);

}  // namespace lifesax::formats
