// Tells an RLE body that has lost a line from one whose header is only too large.
#pragma once

#include "formats/rle/alphabet.hpp"
#include "readers/token_reader.hpp"
#include "scan/digits.hpp"

namespace lifesax::formats {

// A seam is a line end with a run of the same kind on each side, as between `3o` and `2o`. A writer
// would have made one run of those, so the lines that stood between them are gone.
class Seams {
 public:
  // Takes the cells of a line, or of a piece of one. scan::padding must follow them.
  void add(std::string_view cells, bool starts_line) {
    namespace alphabet = grammar::rle::alphabet;
    if (cells.empty()) return;
    const std::size_t digits = scan::Digits{cells.data()}.count();
    const char first_tag = cells[std::min(digits, cells.size() - 1)];
    if (first_tag == last_tag_ && starts_line) [[unlikely]]
      found_ = found_ || first_tag == alphabet::dead || first_tag == alphabet::live ||
               first_tag == alphabet::dot;
    last_tag_ = cells.back();
  }

  [[nodiscard]] bool found() const { return found_; }

 private:
  char last_tag_ = 0;
  bool found_ = false;
};

// A body with too few rows is no proof by itself: real files have a dead margin, state the size of
// their bounded grid, or count one row too many. So this asks for a second sign.
inline bool has_lost_rows(const Header& header, const readers::BodySize& body, const Seams& seams,
                          bool has_grid) {
  const Wide missing = header.height - body.height;
  if (missing <= 0) return false;
  // Where a line is lost, the start of one row runs into the end of another.
  if (seams.found() || (header.width != 0 && body.width > header.width)) return true;
  if (missing < 2 || has_grid) return false;
  // A header that is many times as wide as its body gives the size of some program's board.
  return body.width == header.width ||
         (body.has_cell_in_first_row && 4 * body.width >= header.width);
}

}  // namespace lifesax::formats
