// Comments at the top of a file that are too long to wait until its format is known.
#pragma once

#include "grammar/readers/text_reader.hpp"

#include <string>
#include <vector>

namespace lifesax::core {

class PreambleReader final : public TextReader {
 public:
  using TextReader::on;
  using TextReader::TextReader;

  void hand_over(Reader& reader) const override {
    for (const HeldLine& held : held_) {
      const std::string_view text{held.padded.data(), held.padded.size() - scan::padding};
      if (!halted()) reader.read({text, held.offset, held.line});
    }
  }

 private:
  struct HeldLine {
    std::string padded;
    std::uint64_t offset;
    std::uint64_t line;
  };

  void read_line() override {
    if (piece_.text.empty()) return;
    if (piece_.last && held_.size() < max_held_lines &&
        formats_.any(&Recognition::claims_comment, piece_.text)) {
      held_.push_back(
          {std::string{piece_.text}.append(scan::padding, '\0'), piece_.offset, piece_.line});
    } else {
      grammar::match(piece_.text, grammar::preamble_line, *this);
    }
  }

  std::vector<HeldLine> held_;
};

inline std::unique_ptr<Reader> make_preamble_reader(const ReaderSetup& setup) {
  return std::make_unique<PreambleReader>(setup);
}

}  // namespace lifesax::core
