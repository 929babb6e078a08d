// One seeded fault in a file, for the damage target and the damage survey.
#pragma once

#include "support/harness.hpp"

namespace lifesax::fuzz {

struct Fault {
  enum class Kind : std::uint8_t { flip, insert, erase, cut, splice };
  static constexpr std::array<std::string_view, 5> names{"flip", "insert", "delete", "cut",
                                                         "splice"};

  // For a file that is not empty.
  Fault(std::string_view file, Choices& choices);

  Kind kind;
  std::size_t at;
  std::size_t removed = 0;
  std::string inserted;
  std::string broken;

  // The lines that it touches start here, and are these before and after, with the last one's end.
  std::size_t lines_at = 0;
  std::string old_lines;
  std::string new_lines;
};

}  // namespace lifesax::fuzz
