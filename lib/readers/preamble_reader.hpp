// Comments at the top of a file that are too long to wait until its format is known.
#pragma once

#include "readers/text_reader.hpp"

#include <vector>

namespace lifesax::readers {

class PreambleReader final : public TextReader {
 public:
  using TextReader::on;
  using TextReader::TextReader;

  void hand_over(core::Reader& reader) const override {
    for (const core::KeptPiece& held : held_) {
      core::Source source;
      if (!halted()) reader.read(held.piece(source));
    }
  }

  [[nodiscard]] Progress progress() const override { return Progress::no_cells; }

 private:
  void read_line() override {
    if (piece_.text.empty()) return;
    const bool is_claimed = formats_.any(&core::Recognition::claims_comment, piece_.text);
    if (is_claimed && piece_.last && held_.size() < core::max_held_lines) {
      held_.emplace_back(piece_);
      return;
    }
    grammar::match(piece_.text, grammar::preamble_line, *this);
    if (!is_claimed) return;
    out_.report(Code::bad_position, piece_.span(), piece_,
                "this line may place the pattern, but only four such lines of up to 4 KiB are read "
                "among so many comments; it is taken for a comment");
  }

  std::vector<core::KeptPiece> held_;
};

inline std::unique_ptr<core::Reader> make_preamble_reader(const core::ReaderSetup& setup) {
  return std::make_unique<PreambleReader>(setup);
}

}  // namespace lifesax::readers
