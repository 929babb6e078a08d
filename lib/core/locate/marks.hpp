// The spellings of margins, code marks, breaks, arrays and Git's conflict marks.
#pragma once

#include "core/format.hpp"
#include "core/locate/wrapping.hpp"

namespace lifesax::core {

// Every opening and closing mark starts with one of these.
inline constexpr std::string_view first_bytes_of_marks = "[<`~";

// Where a pattern may start in a line.
struct Opening {
  Wrapping wrapping;
  // A margin such as `# ` is also how a clean file holds a pattern that was commented out.
  bool is_in_comment = false;
};

// Finds a margin before the first line of a pattern. Its `line` is left to the caller, as below.
std::optional<Opening> find_margin(std::string_view line, const FormatTable& formats);
// Finds the first opening mark at or after an index of the line.
std::optional<Opening> find_opening_mark(std::string_view line, std::size_t from,
                                         const FormatTable& formats);

// Gives the index of the closing mark in a line, or npos. Until the cells begin, a comment may
// speak of the mark without meaning it.
std::size_t find_closing_mark(std::string_view line, std::string_view mark, bool is_below_cells);
// The same for a mark of any kind. One backtick counts only if the pattern opened with one, or if
// it stands alone, since it may as well be a damaged cell.
std::size_t find_any_closing_mark(std::string_view line, bool opened_with_backtick,
                                  bool is_below_cells);
// Gives what follows the closing marks at the start of a text.
std::string_view after_closing_marks(std::string_view text);

// Gives the part of a line in which a pattern would start, whatever its margin and marks.
std::string_view without_any_opening(std::string_view line, const FormatTable& formats);
// Gives the margin of a quotation or a comment, if a blank ends it, at the start of any line.
std::string_view quoting_margin(std::string_view line);
std::string_view without_indent(std::string_view line);
std::string_view without_trailing_blanks(std::string_view line);
// Takes a `<br>` off the end of a line, and gives whether there was one.
bool strip_break(std::string_view& line);

// Whether a line holds rows or pairs in brackets, as `[[0,1],[1,1]]` does.
bool is_array(std::string_view line);

// These are Git's `<<<<<<<` or `>>>>>>>`, and the marks that part the versions between them.
bool is_conflict_edge(std::string_view line);
bool is_conflict_divider(std::string_view line);

}  // namespace lifesax::core
