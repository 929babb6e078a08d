// A sink that keeps the runs it is sent until they are pulled.
#pragma once

#include "tree/run_lister.hpp"

#include <lifesax/run_reader.hpp>

namespace lifesax::io {

// A tree is not listed when it comes, but a batch at a time as its runs are asked for.
class RunQueue final : public Sink {
 public:
  RunQueue() { take_cells_in_bulk(); }

  void on_run(const Run& run) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;

  // Gives an empty batch if no run is waiting.
  RunBatch take();
  // Drops all that is waiting. It keeps only a little memory for the next pattern.
  void clear();
  // The fatal diagnostic for a tree that has turned out, while it was listed, to be too wide.
  [[nodiscard]] std::optional<Diagnostic> late_refusal() const;

 private:
  std::vector<std::int64_t> x_;
  std::vector<std::int64_t> y_;
  std::vector<std::uint64_t> lengths_;
  std::vector<std::uint8_t> states_;
  std::size_t taken_ = 0;
  std::unique_ptr<core::RunLister> lister_;
  Span tree_span_;
};

}  // namespace lifesax::io
