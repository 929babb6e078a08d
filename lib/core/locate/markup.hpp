// Finds the margins, fences, breaks, arrays and conflict lines of a line.
#pragma once

#include "core/format.hpp"
#include "core/locate/region.hpp"

namespace lifesax::core {

// Every opening and closing fence starts with one of these.
inline constexpr std::string_view first_bytes_of_fences = "[<`~";

struct OpeningFence {
  std::string_view text;  // as it stands in the line
  std::string_view margin;
  std::string_view closing;  // static, and in lower case
};

std::optional<OpeningFence> find_opening_fence(std::string_view line, const FormatTable& formats);
// Gives the index of the closing fence in a line, or npos. Until the cells begin, a comment may
// speak of the fence without meaning it.
std::size_t find_closing_fence(std::string_view line, std::string_view fence, bool is_below_cells);
// Gives what follows the closing fences at the start of a text.
std::string_view after_closing_fences(std::string_view text);

// These give the start of a line, which is empty if it has no such margin.
std::string_view quotation_of(std::string_view line);
std::string_view quoting_margin_of(std::string_view line);

std::string_view without_indent(std::string_view line);
std::string_view without_trailing_blanks(std::string_view line);
// Takes a `<br>` off the end of a line, and gives whether there was one.
bool strip_break(std::string_view& line);

// Whether a line holds rows or pairs in brackets, as `[[0,1],[1,1]]` does.
bool is_array(std::string_view line);

// Follows the lines that Git puts around the two versions of a conflict, and between them.
struct Conflict {
  enum class Part : std::uint8_t { none, edge, divider };

  [[nodiscard]] Part part_in(std::string_view line) const;
  void pass_edge(std::string_view line) { is_open = line.starts_with('<'); }

  bool is_open = false;
};

}  // namespace lifesax::core
