// Comments at the top of a file that are too long to wait until its format is known.
#pragma once

#include "grammar/readers/text_reader.hpp"

#include <vector>

namespace lifesax::core {

class PreambleReader final : public TextReader {
 public:
  using TextReader::on;
  using TextReader::TextReader;

  void hand_over(Reader& reader) const override {
    for (const KeptPiece& held : held_) {
      Source source;
      if (!halted()) reader.read(held.piece(source));
    }
  }

  [[nodiscard]] Progress progress() const override { return Progress::no_cells; }

 private:
  void read_line() override {
    if (piece_.text.empty()) return;
    if (piece_.last && held_.size() < max_held_lines &&
        formats_.any(&Recognition::claims_comment, piece_.text)) {
      held_.emplace_back(piece_);
    } else {
      grammar::match(piece_.text, grammar::preamble_line, *this);
    }
  }

  std::vector<KeptPiece> held_;
};

inline std::unique_ptr<Reader> make_preamble_reader(const ReaderSetup& setup) {
  return std::make_unique<PreambleReader>(setup);
}

}  // namespace lifesax::core
