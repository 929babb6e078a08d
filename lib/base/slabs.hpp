// Zeroed memory in slabs that never move, all freed together.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace lifesax::base {

class Slabs {
 public:
  static constexpr std::size_t slab_size = 65536;

  void* make();

 private:
  struct Free {
    std::size_t size;

    void operator()(std::byte* block) const;
  };

  std::vector<std::unique_ptr<std::byte, Free>> blocks_;
  std::size_t spare_ = 0;  // bytes at the end of the last block
};

}  // namespace lifesax::base
