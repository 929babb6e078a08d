// The sum behind a fingerprint, which docs/fingerprint.md defines: for each live cell,
// A^x * B^y * C^state. Moving a pattern only multiplies that by a constant, so the sum of a square
// can be worked out once and used wherever the square stands.
#pragma once

#include "sinks/residue.hpp"

#include <lifesax/tree.hpp>

#include <string>

namespace lifesax::sinks {

class CellSum {
 public:
  // No cell may be added twice. Runs in row order are the cheapest.
  void add(const Run& run);
  void add(const Tree& tree);

  // Gives the fingerprint of the cells so far, whose box has this upper-left corner.
  [[nodiscard]] std::string fingerprint(Point corner) const;

 private:
  [[nodiscard]] Residue row_total() const;

  Residue of_trees_;
  // The rest are of runs, with the plane's corner as 0, 0, and are A - 1 times too large. That
  // makes the sum over a run the difference of the powers at its two ends.
  Residue of_rows_above_;
  Residue of_row_;
  std::optional<Point> last_cell_;
  Residue after_last_cell_;  // A to the power of the next x
};

}  // namespace lifesax::sinks
