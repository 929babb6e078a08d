// Applies the edits of a text's diagnostics until none is left, and proves that the result is the
// same pattern. Memory stays constant, except for the nodes of a macrocell file.
#pragma once

#include "mend/text.hpp"

namespace lifesax::mend {

enum class Guesses : std::uint8_t { left, applied };

struct Mending {
  Text text;
  std::map<Code, std::uint64_t> edits = {};  // how many of each code the text has had
  // If this is not empty, it says why the edits could not be trusted, and the text has had none.
  std::string_view refusal = {};
};

// This is the refusal for a file whose gzip is cut, is corrupt, or has other bytes after it.
inline constexpr std::string_view broken_gzip =
    "a new gzip would lose the bytes that cannot be inflated";

Mending mend(const Text& text, const Options& options, Guesses guesses);

}  // namespace lifesax::mend
