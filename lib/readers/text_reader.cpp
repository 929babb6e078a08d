#include "readers/text_reader.hpp"

#include "core/lines/retyper.hpp"

namespace lifesax::readers {

std::optional<Edit> TextReader::edit_of(std::string_view part, std::string text) const {
  const Span span = piece_.span(part);
  if (span.length != part.size()) return std::nullopt;
  return Edit{span.offset, span.length, std::move(text)};
}

void TextReader::report_bad_cell(Span byte, char dead) {
  out_.with_guess(byte.offset, 1, {&dead, 1}).report(Code::bad_cell, byte, piece_);
}

// Text is passed on as it was typed, so only a change before the text is worth a note.
void TextReader::note_retyping() {
  const core::Source& source = *piece_.source;
  const std::string_view before_text = piece_.text.substr(
      0, text_start_ == nullptr ? piece_.text.size()
                                : static_cast<std::size_t>(text_start_ - piece_.text.data()));
  if (text_start_ != nullptr && source.first_change >= source.offset_of(text_start_)) return;
  // An escape that stays in a header's text would be damage beside the bare signs.
  const bool keeps_escape = text_start_ != nullptr && !before_text.empty() &&
                            !before_text.starts_with('#') &&
                            before_text.find('!') == std::string_view::npos &&
                            source.bytes.find('\\') != std::string_view::npos;
  // With some bytes dropped, those around them could join into a new character or escape, and a
  // Ctrl-Z could come to end the line.
  const bool is_settled = !keeps_escape &&
                          kernels_.find_any(before_text.data(), before_text.size(),
                                            core::Retyper::first_bytes) == before_text.size() &&
                          !before_text.ends_with('\x1A');
  const auto mend = [&](std::uint64_t offset, std::uint64_t length, const char* text) {
    hold(Code::retyped, {offset, 1, piece_.line})
        .mend(is_settled ? std::optional{Edit{offset, length, text}} : std::nullopt);
  };
  // If all of a row went, a carriage return above it and a line feed after it would be one line
  // end.
  const char* const filler = piece_.text.empty() && wants_each_empty_line() ? " " : "";
  std::uint64_t next = source.offset;
  for (std::size_t index = 0; index <= before_text.size(); ++index) {
    const std::uint64_t offset = source.offset_of(before_text.data() + index);
    // Where the line is only a part of the input's, the bytes before it are no concern of this
    // note.
    if (index == 0 && before_text.data() != source.text) next = offset;
    if (offset != next) mend(next, offset - next, filler);
    next = offset + 1;
    const bool is_ellipsis =
        index < before_text.size() && before_text[index] == '.' &&
        source.bytes[static_cast<std::size_t>(offset - source.offset)] == '\xE2';
    if (is_ellipsis) mend(offset, 3, "...");
  }
}

void TextReader::note_state(unsigned state, Span span) {
  const std::uint8_t highest =
      std::exchange(highest_state_, std::numeric_limits<std::uint8_t>::max());
  if (out_.reported(Code::state_beyond_rule)) return;
  out_.with_numbers(
          "this cell has state #, and the rule's highest is #; it is kept, but Golly refuses the "
          "file",
          {state, highest})
      .report(Code::state_beyond_rule, span, piece_);
}

void TextReader::note_cell_outside_grid(Point first, std::int64_t last_x, Span span) {
  const BoundedGrid grid = *std::exchange(grid_, std::nullopt);
  if (out_.reported(Code::outside_grid)) return;
  const bool holds_first = base::holds(grid, {first.x, first.y, first.x, first.y});
  out_.with_numbers(
          "the cell at #, # lies outside the rule's bounded grid of # by #; such cells are kept, "
          "but "
          "Golly drops them",
          {holds_first ? last_x : first.x, first.y, grid.width, grid.height})
      .report(Code::outside_grid, span, piece_);
}

void TextReader::check_spelling_of(const rules::RuleFacts& rule) {
  // Golly takes a rule only up to its first blank.
  const bool has_gaps =
      !rule.has_blanks && rule.text.find_first_of(" \t") != std::string_view::npos;
  if (rule.is_faulty() || !(rule.needs_respelling || has_gaps)) return;
  std::string spelling =
      rule.needs_respelling ? describe_rule(rule.text).canonical : std::string{rule.text};
  std::erase_if(spelling, [](char byte) { return byte == ' ' || byte == '\t'; });
  if (!why_golly_refuses(spelling, Format::rle).empty()) return;
  hold(Code::rule_spelling, piece_.span(rule.text)).mend(edit_of(rule.text, std::move(spelling)));
}

}  // namespace lifesax::readers
