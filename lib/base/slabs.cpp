#include "base/slabs.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstring>
#include <new>

namespace lifesax::base {
namespace {

// A large set takes huge pages, or a fifth of its time would go to page faults.
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t slabs_in_small_set = 16;

std::align_val_t alignment(std::size_t size) {
  return std::align_val_t{size == huge_page ? huge_page : 64};
}

}  // namespace

void Slabs::Free::operator()(std::byte* block) const { operator delete(block, alignment(size)); }

void* Slabs::make() {
  if (spare_ == 0) {
    const std::size_t size = blocks_.size() < slabs_in_small_set ? slab_size : huge_page;
    blocks_.push_back({static_cast<std::byte*>(operator new(size, alignment(size))), Free{size}});
#ifdef __linux__
    if (size == huge_page) madvise(blocks_.back().get(), size, MADV_HUGEPAGE);
#endif
    spare_ = size;
  }
  std::byte* const slab = blocks_.back().get() + blocks_.back().get_deleter().size - spare_;
  spare_ -= slab_size;
  return std::memset(slab, 0, slab_size);
}

}  // namespace lifesax::base
