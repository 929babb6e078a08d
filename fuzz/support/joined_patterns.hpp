// Joins sound and damaged patterns of every kind, with text between them and wrappings around them.
#pragma once

#include "support/harness.hpp"

namespace lifesax::fuzz {

class JoinedPatterns {
 public:
  struct Part {
    std::uint64_t offset;
    std::uint64_t line;
    std::optional<std::vector<Stretch>> cells;  // There are none to expect if it is damaged.
  };

  // Some of the patterns have the cells and text of the input.
  JoinedPatterns(std::string_view input, Choices& choices);

  std::string text;
  std::vector<Part> parts;

 private:
  void add_prose(Choices& choices);
  void add_word(Choices& choices);
  // Gives whether the pattern is left open, so that the next must follow at once.
  bool add_lines(const std::string& pattern, bool is_sound, Choices& choices);
  void add_part(std::size_t offset, std::string_view alone, bool is_sound);
};

}  // namespace lifesax::fuzz
