// Keeps any number of runs in constant memory, packed into a temporary file, and gives them back
// in the same order, without their spans.
#pragma once

#include "writer/packed_runs.hpp"
#include "writer/temporary_file.hpp"

namespace lifesax::writer {

class RunSpool {
 public:
  // `max_memory` matters only where there is no folder for temporary files.
  explicit RunSpool(std::uint64_t max_memory) : max_memory_{max_memory} {}

  void add(Point origin, std::uint64_t length, std::uint8_t state) {
    block_.add(origin, length, state);
    if (block_.words() >= full_block_words) put_block_away();
  }

  void add(const Runs& runs) {
    block_.add(runs);
    if (block_.words() >= full_block_words) put_block_away();
  }

  // Gives the runs back, a block at a time. It may be called again.
  void replay(const VisitPackedRuns& visit);

 private:
  static constexpr std::size_t full_block_words = 65536;

  void put_block_away();

  std::uint64_t max_memory_;
  RunPacker block_;
  std::optional<TemporaryFile> file_;  // once it is needed; null if it could not be made
  std::uint64_t blocks_in_file_ = 0;
};

}  // namespace lifesax::writer
