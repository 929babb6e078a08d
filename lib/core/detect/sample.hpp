// The top of an input, as the formats see it when they bid for it.
#pragma once

#include "core/format.hpp"
#include "core/lines/held_bytes.hpp"
#include "core/read/unwrapper.hpp"

#include <functional>

namespace lifesax::core {

enum class LineKind : std::uint8_t {
  comment,    // in every format
  header,     // of some format
  directive,  // any other line that starts with `#`
  content,
};

// The offset of the first line of each kind but comments, by LineKind.
using FirstOfEachKind = std::array<std::optional<std::uint64_t>, 4>;

// Whether every format takes this line for a comment.
bool is_comment(std::string_view line);
// Tells the kind of a line that is not empty, from its first piece.
LineKind kind_of(std::string_view line, const FormatTable& formats);

// How often each byte comes in the content.
class Census {
 public:
  void add(std::string_view text);

  [[nodiscard]] std::uint32_t count(char byte) const {
    return counts_[static_cast<unsigned char>(byte)];
  }
  [[nodiscard]] std::uint32_t count(std::string_view bytes) const;
  // If the content is mostly a drawing of cells, the character that is most often the live one.
  // Ties go to `O`, and then to `*`.
  [[nodiscard]] std::optional<char> usual_live_cell() const;

 private:
  std::array<std::uint32_t, 256> counts_{};
};

class Sample {
 public:
  // Gives whether to go on.
  using Visit = std::function<bool(const Piece& piece, LineKind kind)>;

  // Visits each piece of each line that is not empty.
  void for_each(const Visit& visit) const;
  // Visits the pieces from the first line of this kind on, if there is such a line.
  void for_each_from(LineKind kind, const Visit& visit) const;
  // Visits the first piece of each line of content, after up to three titles, such as people put
  // above a table. Gives the offset of the first that it visited.
  std::uint64_t for_each_below_titles(
      LineTest is_title, const std::function<bool(std::string_view line)>& visit) const;
  // The offset of the first line of this kind that passes the test.
  [[nodiscard]] std::optional<std::uint64_t> find(LineKind kind, LineTest test) const;
  [[nodiscard]] bool first_content_is(LineTest test) const;
  // Gives the offset of the first line of content, or failing that the end of the comments.
  [[nodiscard]] std::uint64_t content_offset() const;
  [[nodiscard]] const Census& census() const;

  const FormatTable& formats;
  // These two are lent, since they are too large for the stack.
  Framer& framer;
  Unwrapper& unwrapper;
  Wrapping wrapping;
  std::optional<Format> named;
  // The first piece of the first line that is not empty, even if it has gone ahead as a comment.
  std::string_view first_line;
  std::uint64_t preamble_end;  // where the comments at the top end
  FirstOfEachKind firsts;
  const HeldBytes& bytes;
  std::uint64_t end;
  // This is the top, unless the comments there were too long to wait.
  std::uint64_t offset;
  std::uint64_t line;  // of the top
  bool starts_at_top;
  bool ends_with_line;                // if not, a last line with no line end is cut short
  Evidence to_beat = Evidence::none;  // a format need not look for grounds that are no stronger
  std::optional<std::uint64_t> hidden_line = std::nullopt;  // No visit sees the one at this offset.
  mutable std::optional<Census> counted = std::nullopt;
};

}  // namespace lifesax::core
