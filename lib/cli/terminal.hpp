// What is safe and fitting to show on a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace lifesax::cli {

// Spells out control characters and bytes that are not UTF-8, as in `\x1b`.
std::string printable(std::string_view text);

// SGR parameters.
namespace style {
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view red = "1;31";
inline constexpr std::string_view green = "1;32";
inline constexpr std::string_view cyan = "1;36";
}  // namespace style

// Colours text, if the descriptor is a terminal and NO_COLOR is not set.
std::string painted(int descriptor, std::string_view colour, std::string_view text);

struct WindowSize {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

WindowSize window_size();

}  // namespace lifesax::cli
