// The limits that Life 1.05 sets itself.
#pragma once

#include <cstddef>

namespace lifesax::formats {

inline constexpr std::size_t max_row_length = 80;
inline constexpr std::size_t max_description_length = 78;
inline constexpr std::size_t max_descriptions = 22;

}  // namespace lifesax::formats
