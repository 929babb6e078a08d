// A sink that keeps the runs it is sent until they are pulled.
#pragma once

#include "trees/run_lister.hpp"

#include <lifesax/sink.hpp>

namespace lifesax::io {

// A tree is not listed when it comes, but a batch at a time as its runs are asked for.
class RunQueue final : public Sink {
 public:
  void on_run(const Run& run) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;

  // Gives an empty batch if no run is waiting.
  Runs take();
  // Drops all that is waiting. It keeps only a little memory for the next pattern.
  void clear();

 private:
  std::vector<std::int64_t> x_;
  std::vector<std::int64_t> y_;
  std::vector<std::uint64_t> lengths_;
  std::vector<std::uint8_t> states_;
  std::size_t taken_ = 0;
  std::unique_ptr<trees::RunLister> lister_;
};

}  // namespace lifesax::io
