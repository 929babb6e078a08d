// A line at which a pattern may begin, and what stands before the pattern on that line.
#pragma once

#include "core/read/engine.hpp"

namespace lifesax::core {

// A part of a piece that counts as a line: all of it, or what follows a pattern or a mark.
struct Line {
  const Piece& piece;
  std::string_view lead;    // the margin and marks that have been found before the text
  std::string_view text;    // with no `<br>` at its end
  std::string_view margin;  // which the lines below would have
  bool has_break = false;

  // Gives this line with so many more bytes in its lead, which are a margin if `is_margin`.
  [[nodiscard]] Line after(std::size_t size, bool is_margin) const {
    const std::string_view more{text.data() - lead.size(), lead.size() + size};
    return {piece, more, text.substr(size), is_margin && lead.empty() ? more : margin, has_break};
  }
  [[nodiscard]] Span place_of(const char* byte) const {
    return piece.span(std::string_view{byte, 1}.substr(0, 0));
  }
  [[nodiscard]] Span from() const { return place_of(text.data() - lead.size()); }
};

// This outlasts its line, since a pattern may be confirmed only further down.
struct Beginning {
  explicit Beginning(const Line& line)
      : from{line.from()},
        bytes_before{line.piece.column_of(from.offset) - 1},
        start{line.place_of(line.text.data())},
        wrapping{.line = line.lead.empty() ? 0 : from.line,
                 .skipped = line.lead.size(),
                 .margin = Margin{line.margin},
                 .has_breaks = line.has_break},
        opens_with_backtick{line.lead.ends_with('`') && !line.lead.ends_with("```")} {}

  [[nodiscard]] Placement placement(const Bid* bid) const {
    return {from, bytes_before, &wrapping, bid};
  }

  // Whether a later line has this beginning's margin, and nothing more before its text but blanks.
  [[nodiscard]] bool is_continued_by(const Line& line) const {
    std::string_view lead = line.lead;
    return lead.size() >= wrapping.margin.text().size() && wrapping.margin.strip(lead) &&
           without_indent(lead).empty();
  }

  Span from;
  std::uint64_t bytes_before;
  Span start;
  Wrapping wrapping;
  bool opens_with_backtick;
};

}  // namespace lifesax::core
