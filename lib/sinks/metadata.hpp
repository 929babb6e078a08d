// The words that come with a pattern, gathered from events up to a limit.
#pragma once

#include <lifesax/diagnostic.hpp>

#include <string>
#include <vector>

namespace lifesax::sinks {

// "23" for bits 2 and 3.
std::string digits_of(std::uint16_t mask);
// Spells a rule as in "B3/S23".
std::string spell(Rule::Masks masks);

// A line of a name, an author or a comment.
struct TextLine {
  Description::Kind kind;
  std::string marker;  // as in Description
  std::string text;

  [[nodiscard]] bool is_comment() const {
    return kind != Description::Kind::name && kind != Description::Kind::author;
  }
};

class Metadata {
 public:
  explicit Metadata(std::size_t max_text) : room_{max_text} {}

  void add(const Description& description);
  // Keeps the line of an unknown directive, and passes over any other diagnostic.
  void add(const Diagnostic& diagnostic);
  void set(const Rule& event);

  // Gives the lines of the name, or of the author, joined with spaces.
  [[nodiscard]] std::string joined(Description::Kind kind) const;

  std::vector<TextLine> lines;
  std::vector<std::string> unknown_lines;  // as in Summary
  std::string rule;                        // spelled in full if it has masks, then any suffix
  std::optional<Rule::Masks> masks;
  std::optional<BoundedGrid> grid;
  std::string generation;
  std::string rule_definition;  // lines that each end in '\n'
  bool cut = false;

 private:
  void add_unknown_line(std::string_view line);
  bool spend(std::size_t bytes);

  std::size_t room_;
  std::uint64_t names_ = 0;  // lines of the name and the author
  // These lines stand above the header, which must come within the 64 KiB that tell the format.
  std::size_t room_for_unknown_lines_ = 32 << 10;
};

}  // namespace lifesax::sinks
