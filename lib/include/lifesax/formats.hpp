/// The list of formats.
#pragma once

#include <lifesax/events.hpp>

namespace lifesax {

/// What a menu or a command line needs to know of a format. All of its text is static.
struct FormatInfo {
  Format format;
  std::string_view name;   ///< as name(format) gives it
  std::string_view title;  ///< for people, such as "Life 1.05"
  /// The file name endings that ask for it as output, such as ".rle", the usual one first.
  std::span<const std::string_view> extensions;
  bool writable;
  bool may_repeat_cells;  ///< if not, its cells come once each, ordered by y and then x
};

/// Every format, in the order of Format.
LIFESAX_API std::span<const FormatInfo> all_formats();

/// The format that a file name asks for as output, as in `gun.RLE` or `gun.mc.gz`.
LIFESAX_API std::optional<Format> format_for_name(std::string_view file_name);

}  // namespace lifesax
