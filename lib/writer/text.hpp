// Spells a pattern's name, author and comments, so that no text can come out as anything else.
#pragma once

#include "writer/encoder.hpp"

namespace lifesax::writer {

// Golly reads a line in parts of 10,000 bytes, and takes a later part for cells. So a line of text
// is broken past this length, even in a format that has no limit of its own.
inline constexpr std::size_t longest_text_line = 8000;

// Cuts text into trimmed lines of at most `width` bytes, at blanks. A longer word stays whole on a
// line of its own, up to longest_text_line. Blank text has no lines.
std::vector<std::string> wrap(std::string_view text, std::size_t width = longest_text_line);

// Writes text in wrapped lines, each after `marker` and a space.
void put_text(LimitedOutput& out, std::string_view marker, std::string_view text, std::size_t width,
              std::string_view line_end);

// Gives the blanks that indent a line, apart from the one that usually follows its marker.
std::string_view indent_of(const sinks::TextLine& line);

// Gives whether a line is one like `#CSYNTH …`, which other programs read only if no blank follows
// the `#C`.
bool is_tagged(const sinks::TextLine& line);

// Gives a comment as it stood in its file, if the format being written would read the same text
// from that.
std::optional<std::string> as_it_stood(const WriteContext& context, const sinks::TextLine& line);

// A reader may take a `<br>` at the end of a text for part of the line's end.
bool ends_in_break(std::string_view text);

// Gives whether the last line of text could pass for one that quoted-printable has broken, if cells
// came right below it. An empty comment between them prevents that.
bool may_end_in_soft_break(const sinks::Metadata& metadata);

// Writes the name, the author and the comments line for line, as `#N`, `#O` and `#C` lines.
void put_hash_comments(WriteContext& context);

// Writes the lines that the reader did not understand, if they are of the format being written.
// Those that it does not write stay in the metadata, and so are named as lost.
void put_unknown_lines(WriteContext& context, std::string_view line_end);

}  // namespace lifesax::writer
