// Weighs the lines at the top of a file to tell its format. It sends no events.
#pragma once

#include "stream/framer.hpp"
#include "stream/messages.hpp"

namespace lifesax::stream {

struct Verdict {
  std::optional<Format> format;
  Foreign foreign = Foreign::unknown;  // if there is no format
  std::uint64_t header_offset = 0;     // text above this is stray
};

class Detector final : public LineHandler {
 public:
  explicit Detector(std::optional<Format> named) : named_{named} {}

  void read(const Piece& piece) override;
  // Whether more lines could not change the verdict.
  [[nodiscard]] bool halted() const override { return decided_; }

  [[nodiscard]] Verdict verdict() const;

  // Whether a line that is neither empty nor a comment has begun.
  [[nodiscard]] bool past_preamble() const { return past_preamble_; }
  // Where that line starts; until then, how far the preamble is known to reach.
  [[nodiscard]] std::uint64_t preamble_end() const { return preamble_end_; }

 private:
  class Listener;
  // Whether the content reads as RLE with no header.
  enum class Runs : std::uint8_t { possible, found, impossible };

  void read_line(const Piece& piece);
  void read_content(const Piece& piece);
  void see_header(Format format, std::uint64_t offset);
  [[nodiscard]] std::optional<Format> by_signs() const;
  [[nodiscard]] std::optional<Format> by_characters() const;

  std::optional<Format> named_;
  bool decided_ = false;
  bool refused_ = false;
  bool past_preamble_ = false;
  std::uint64_t preamble_end_ = 0;

  // The offset of the first line that shows each sign.
  std::optional<std::uint64_t> life106_line_;
  std::optional<std::uint64_t> life105_line_;
  std::optional<std::uint64_t> rle_header_;
  std::optional<std::uint64_t> content_;

  std::optional<Foreign> foreign_;
  bool has_lines_ = false;
  bool starts_with_bang_ = false;
  bool starts_with_pair_ = false;
  bool has_cells_ = false;
  bool has_blocks_ = false;
  bool has_sections_ = false;
  bool in_content_ = false;
  Runs runs_ = Runs::possible;
  std::array<std::uint32_t, 256> counts_{};
};

}  // namespace lifesax::stream
