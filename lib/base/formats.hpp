// The list of formats, for the front ends.
#pragma once

#include <lifesax/events.hpp>

namespace lifesax {

// What a menu or a command line needs to know of a format. All of its text is static.
struct FormatInfo {
  Format format;
  std::string_view name;   // as name(format) gives it
  std::string_view title;  // for people, such as "Life 1.05"
  // The file name endings that ask for it as output, such as ".rle", the usual one first.
  std::span<const std::string_view> extensions;
  bool writable;
  bool may_repeat_cells;  // if not, its cells come once each, ordered by y and then x
  bool is_centred;        // It states no position, and its cells belong in the middle of its grid.
};

// Every format, in the order of Format.
std::span<const FormatInfo> all_formats();

inline const FormatInfo& info_of(Format format) {
  return all_formats()[static_cast<std::size_t>(format)];
}

// Gives the bounded grid that a pattern's cells lie on. Those of a format that is centred come from
// 0, 0 and not at their places on the grid, so they turn and move as if they had none.
inline std::optional<BoundedGrid> grid_under_cells(std::optional<Format> format,
                                                   const std::optional<BoundedGrid>& grid) {
  return format && info_of(*format).is_centred ? std::nullopt : grid;
}

// The format that a file name asks for as output, as in `gun.RLE` or `gun.mc.gz`.
std::optional<Format> format_for_name(std::string_view file_name);

}  // namespace lifesax
