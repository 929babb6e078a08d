// Spells runs in row order as the tokens of RLE, in lines of at most 70 characters.
#pragma once

#include "writer/limited_output.hpp"
#include "writer/packed_runs.hpp"

namespace lifesax::formats {

class BodyWriter {
 public:
  static constexpr std::size_t line_width = 70;

  // The body starts at the box's upper-left corner.
  BodyWriter(writer::LimitedOutput& out, Box box, bool with_states);

  void add(writer::PackedRuns runs);
  void finish();

 private:
  class TokenWriter;

  // Takes the first few runs, as many as are sure to fit the output's buffer.
  template <bool with_states>
  void add_some(writer::PackedRuns& runs);
  // Takes runs for as long as each is short and comes after a few dead cells in the same row.
  template <bool with_states>
  void add_usual_runs(writer::PackedRuns& runs, const std::uint32_t* last,
                      TokenWriter& shared_tokens);

  writer::LimitedOutput& out_;
  bool with_states_;
  Box box_;
  // The latest live cells are not yet written, since the next run may add to them.
  std::uint64_t live_ = 0;  // 0 only before the first run
  std::uint8_t state_ = 0;
  std::size_t column_ = 0;
};

}  // namespace lifesax::formats
