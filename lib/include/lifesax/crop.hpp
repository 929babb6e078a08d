/// A filter that keeps only the cells inside a region.
#pragma once

#include <lifesax/filter.hpp>

#include <memory>

namespace lifesax {

/// Cuts runs short, clears the bits of rows, and crops a tree without expanding it. All other
/// events go on as they are.
class LIFESAX_API Crop final : public Filter {
 public:
  /// A region whose right is left of its left, or whose bottom is above its top, is
  /// std::invalid_argument.
  Crop(Sink& next, const Box& region);
  ~Crop() override;

  void on_row(const Row& row) override;
  void on_run(const Run& run) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace lifesax
