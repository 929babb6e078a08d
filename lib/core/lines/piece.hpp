// A line of the input, or part of one, and where its bytes stand in the input.
#pragma once

#include "scan/scan.hpp"

#include <lifesax/events.hpp>

#include <string>
#include <vector>

namespace lifesax::core {

// Some bytes of the input, and the column of the first.
struct Place {
  Span span;
  std::uint64_t column = 1;
};

// The input's own bytes behind a piece from which unwrapping has taken something away.
struct Source {
  std::string_view bytes;
  std::uint64_t offset = 0;  // of the first of them
  std::uint64_t before = 0;  // bytes of the input's line before them
  // The piece's text is a part of this one, which is the bytes themselves unless they were retyped.
  const char* text = nullptr;
  // If the bytes were retyped, this has the index in `bytes` of each byte of the text, and of its
  // end.
  const std::uint16_t* places = nullptr;
  std::uint64_t first_change = 0;  // the offset of the first retyped character

  [[nodiscard]] std::uint64_t offset_of(const char* byte) const {
    const auto index = static_cast<std::size_t>(byte - text);
    return offset + (places != nullptr ? places[index] : index);
  }
};

// A line without its end and trailing blanks, or part of one. scan::padding follows its text.
struct Piece {
  std::string_view text;
  std::uint64_t offset = 0;
  std::uint64_t line = 0;
  std::uint64_t before = 0;  // bytes of the line's text in earlier pieces
  bool last = true;
  bool had_blanks = false;         // This tells a line of blanks from one that is really empty.
  const Source* source = nullptr;  // There is none if the text is just as it is in the input.

  [[nodiscard]] bool first() const { return before == 0; }
  [[nodiscard]] bool whole() const { return first() && last; }
  // In a piece that is retyped, byte i of the text need not be at `offset + i`, and only span() can
  // tell where it is.
  [[nodiscard]] bool is_retyped() const { return source != nullptr && source->places != nullptr; }

  [[nodiscard]] Span span() const { return span(text); }
  [[nodiscard]] Span span(std::string_view part) const {
    if (source != nullptr) [[unlikely]]
      return span_in_source(part);
    return {offset + static_cast<std::uint64_t>(part.data() - text.data()), part.size(), line};
  }

  // Gives how many bytes of the line's text come before a part of this piece.
  [[nodiscard]] std::uint64_t index_in_line(std::string_view part) const {
    return before + static_cast<std::uint64_t>(part.data() - text.data());
  }

  [[nodiscard]] Source source_or_self() const {
    return source != nullptr ? *source : Source{text, offset, before, text.data()};
  }
  // Gives the offset after the input's bytes that the piece was made from.
  [[nodiscard]] std::uint64_t end_in_input() const {
    return source != nullptr ? source->offset + source->bytes.size() : offset + text.size();
  }
  [[nodiscard]] std::uint64_t column_of(std::uint64_t at) const {
    const Source whole = source_or_self();
    return whole.before + (at - whole.offset) + 1;
  }
  // Gives how many bytes of the text stand before an offset of the input.
  [[nodiscard]] std::size_t index_of(std::uint64_t at) const;
  // Gives the input's own bytes from one offset to the end of the piece, with nothing undone.
  [[nodiscard]] std::string_view as_typed_from(std::uint64_t start) const;

 private:
  [[nodiscard]] Span span_in_source(std::string_view part) const;
};

// A copy of a piece that outlives the call that delivered it.
class KeptPiece {
 public:
  explicit KeptPiece(const Piece& piece);

  // The piece points to `source`, and into this object.
  [[nodiscard]] Piece piece(Source& source) const;

 private:
  Piece piece_;
  Source source_;
  std::size_t start_;  // of the piece in its source's text
  std::string bytes_;  // the input's, then the retyped text if there is one, and the padding
  std::vector<std::uint16_t> places_;
};

}  // namespace lifesax::core
