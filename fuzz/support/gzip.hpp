#pragma once

#include <string>
#include <string_view>

namespace lifesax::fuzz {

// One gzip member of `first` and then `second`.
struct Member {
  explicit Member(std::string_view first, std::string_view second = {}, int level = 6);

  std::string bytes;
  std::size_t first_end = 0;  // this many bytes are enough to inflate all of `first`
};

}  // namespace lifesax::fuzz
