// A file that replaces another must be on the disk first, and waiting for that can take a third of
// a large conversion. This has another thread wait for the first parts while the rest is written.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <future>
#include <system_error>

namespace lifesax::cli {

// Both functions throw std::system_error if the disk has failed. The descriptor must stay open
// until finish() has been called, or this has been destroyed.
class EarlySync {
 public:
  void wrote(int descriptor, std::uint64_t total_bytes) {
    constexpr std::uint64_t least_step = 2 << 20;
    if (total_bytes - synced_bytes_ < least_step) return;
    if (error_.valid() && error_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
      return;
    finish();
    synced_bytes_ = total_bytes;
    error_ = std::async([descriptor] { return fsync(descriptor) == 0 ? 0 : errno; });
  }

  // The system reports a failed write only once, so the last fsync would not see it again.
  void finish() {
    if (const int error = error_.valid() ? error_.get() : 0)
      throw std::system_error{error, std::generic_category()};
  }

 private:
  std::uint64_t synced_bytes_ = 0;
  std::future<int> error_;
};

}  // namespace lifesax::cli
