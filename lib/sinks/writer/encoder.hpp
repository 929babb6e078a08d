// An encoder spells a pattern in one format, for a Writer.
#pragma once

#include "sinks/caption.hpp"
#include "sinks/writer/output.hpp"

#include <set>

namespace lifesax::sinks {

// What a Writer lends its encoder.
struct Page {
  Output out;
  Caption caption;
  WriterOptions options;
  std::set<Loss> losses;
  bool has_states = false;

  // Writes text in lines of at most `width` bytes, each after `marker` and a space. No text can
  // come out as anything but such a line. Blank text writes nothing.
  void put_text(std::string_view marker, std::string_view text, std::size_t width,
                std::string_view line_end);
};

// Cuts text into trimmed lines of at most `width` bytes, at spaces where it can.
// Blank text has none.
std::vector<std::string> wrap(std::string_view text, std::size_t width);

// The same for each line of a description, where a blank one is a paragraph break and is kept.
std::vector<std::string> wrap_all(const std::vector<std::string>& lines, std::size_t width);

class Encoder {
 public:
  virtual ~Encoder() = default;

  // A lower bound on what add() will write for this run.
  [[nodiscard]] virtual Count least_bytes(const Run& /*run*/) const { return 0; }
  virtual void add(const Run& run) = 0;
  virtual void finish() = 0;
};

std::unique_ptr<Encoder> make_life105_encoder(Page& page);
std::unique_ptr<Encoder> make_life106_encoder(Page& page);
std::unique_ptr<Encoder> make_plaintext_encoder(Page& page);
std::unique_ptr<Encoder> make_rle_encoder(Page& page);

}  // namespace lifesax::sinks
