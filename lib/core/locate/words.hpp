// Finds the patterns that are single words, in the text between other patterns.
#pragma once

#include "core/locate/row_finder.hpp"
#include "core/read/runner.hpp"

namespace lifesax::core {

// A word is made of letters, digits, `_` and `$`, and may end in a `!`.
inline bool is_in_word(char byte) {
  return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte >= '0' && byte <= '9') ||
         byte == '_' || byte == '$';
}

class WordFinder {
 public:
  WordFinder(const FormatTable& formats, const scan::Kernels& kernels, PatternRunner& runner)
      : word_tests_{formats, &Recognition::is_word}, kernels_{kernels}, runner_{runner} {}

  // Searches a part of a piece. If that reaches the end of a piece which is not the last of its
  // line, the next call must have the start of the next piece.
  void search(const Piece& piece, std::string_view text);

  void forget() { cut_.reset(); }
  // The offset of a word that the end of a piece has cut, whose bytes are still needed.
  [[nodiscard]] std::optional<std::uint64_t> needed_from() const;

 private:
  // A word that goes on in the next piece.
  struct CutWord {
    Placement placement;
    std::uint64_t end = 0;
    bool is_too_long = false;
  };

  void try_word(const Piece& piece, std::string_view word, bool has_bang);
  void add_to_cut_word(const Piece& piece, std::string_view part);
  void end_cut_word(const Piece& piece, std::string_view after);
  void read(const FormatRow& row, Placement placement, std::uint64_t end, bool is_plain);

  RowFinder word_tests_;
  const scan::Kernels& kernels_;
  PatternRunner& runner_;
  std::optional<CutWord> cut_;
  std::string cut_text_;
  Bid bid_{.is_amid_text = true};
  const Wrapping no_wrapping_;
};

}  // namespace lifesax::core
