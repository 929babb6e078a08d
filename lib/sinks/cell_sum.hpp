// The sum behind a fingerprint, which docs/fingerprint.md defines: for each live cell,
// A^x * B^y * C^state. Moving a pattern only multiplies that by a constant, so the sum of a square
// can be worked out once and used wherever the square stands.
//
// Turning a pattern only exchanges A and B, or puts their inverses in their place. So one pass over
// the cells gives the sums of all eight orientations.
#pragma once

#include "base/motion.hpp"
#include "sinks/residue.hpp"

#include <lifesax/tree.hpp>

#include <string>

namespace lifesax::sinks {

class CellSum {
 public:
  explicit CellSum(bool of_all_orientations) : orientations_{of_all_orientations ? 8U : 1U} {}

  // No cell may be added twice. Runs in row order are the cheapest.
  void add(const Run& run);
  void add(const Tree& tree);

  // Gives the fingerprint of the cells so far, which fill this box. Any orientation but the first
  // needs the sums of all.
  [[nodiscard]] std::string fingerprint(const Box& box, base::Orientation orientation = {}) const;
  // Gives the least of the eight.
  [[nodiscard]] std::string shape(const Box& box) const;

 private:
  // There are four bases: A, its inverse, B and its inverse.
  using ForEachBase = std::array<Residue, 4>;
  using ForEachOrientation = std::array<Residue, 8>;

  [[nodiscard]] unsigned bases_of_x() const { return std::min(orientations_, 4U); }
  void move_anchor(Point to);
  [[nodiscard]] Residue value(const Box& box, unsigned orientation) const;

  unsigned orientations_;
  ForEachOrientation of_trees_;
  // The rest are of runs, and are too large by their base of x less 1. That makes the sum over a
  // run the difference of the powers at its two ends.
  ForEachOrientation of_other_rows_;
  ForEachBase of_row_;
  // Runs that lie just right of the anchor are summed from there, with no product.
  Point anchor_;
  ForEachBase from_anchor_;
  ForEachBase to_anchor_x_{{{1}, {1}, {1}, {1}}};  // each base to that power
  ForEachBase to_anchor_y_{{{1}, {1}, {1}, {1}}};
};

}  // namespace lifesax::sinks
