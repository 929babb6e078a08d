// Spells runs in row order as the tokens of RLE, in lines of at most 70 characters.
#pragma once

#include "writer/output.hpp"
#include "writer/run_spool.hpp"

namespace lifesax::formats {

class BodyWriter {
 public:
  static constexpr std::size_t line_width = 70;

  // A few characters, which are copied as one word whatever their number.
  struct Chars {
    std::array<char, 4> bytes{};
    std::uint32_t size = 0;
  };

  // The body starts at the box's upper-left corner.
  BodyWriter(writer::Output& out, Box box, bool with_states);

  void add(std::span<const writer::Stretch> stretches);
  void finish();

 private:
  // A live run with what comes before it.
  struct Step {
    std::uint64_t rows_down;
    std::uint64_t dead;
    std::uint64_t more_live;  // after the first cell, since a row of the plane has 2^64
    std::uint64_t state;
  };

  void put_steps(std::span<const Step> steps);

  writer::Output& out_;
  std::array<Chars, 256> tags_;
  std::uint8_t highest_state_ = 255;
  std::int64_t left_;
  Point next_;  // the cell after the latest run
  // The first is the latest run, which the next may still lengthen. Before any, its state is 0.
  std::vector<Step> steps_{Step{}};
  std::size_t column_ = 0;
};

}  // namespace lifesax::formats
