// Looks at the top of a region to tell its format, before that is read for real.
#pragma once

#include "core/detect/detector.hpp"
#include "core/lines/held_bytes.hpp"

namespace lifesax::core {

class Lookahead : private LineHandler, private Bystander {
 public:
  // `named` is a reference because GCC tests an empty optional in a register together with its
  // unset byte, which Valgrind reports as a read of uninitialised memory.
  Lookahead(const FormatTable& formats, const scan::Kernels& kernels, scan::LineEnds& line_ends,
            const HeldBytes& bytes, const std::optional<Format>& named, Span start,
            const Wrapping& wrapping);

  // Looks at more bytes before an offset, and gives whether there were any. It never looks past the
  // detection window, so the verdict is the same however the input is cut.
  bool look_to(std::uint64_t offset);
  void finish();

  [[nodiscard]] bool ready() const { return halted() || room() == 0; }
  // How far the input has been looked at.
  [[nodiscard]] Span here() const { return detector_.enough_at().value_or(probe_.here()); }

  // The winning bid. Call it last, since it uses up the probe.
  Bid verdict();

  // Gives the offset up to which the input is known to hold only comments.
  [[nodiscard]] std::uint64_t preamble_end() const {
    return finished_ && !detector_.past_preamble() ? here().offset : detector_.preamble_end();
  }

  [[nodiscard]] bool has_long_preamble() const {
    return preamble_end() - start_.offset > held_preamble;
  }
  [[nodiscard]] Span start() const { return start_; }
  // Whether a line of cells has been seen.
  [[nodiscard]] bool has_cells() const { return detector_.has_cells(); }

  [[nodiscard]] bool holds_nothing() const { return held_offset_ == probe_.here().offset; }
  // Lets the comments go that have been seen so far, and gives the offset of their end.
  std::uint64_t release_preamble() { return held_offset_ = preamble_end(); }

 private:
  void read(const Piece& piece) override { detector_.read(piece); }
  void read_above(const Piece& piece) override { detector_.pass_over(piece); }
  [[nodiscard]] bool halted() const override { return detector_.halted(); }
  [[nodiscard]] std::size_t room() const;

  const FormatTable& formats_;
  std::optional<Format> named_;
  Span start_;
  Framer probe_;
  Unwrapper unwrapper_;
  Detector detector_;
  const HeldBytes& bytes_;
  std::uint64_t held_offset_;
  bool finished_ = false;
};

}  // namespace lifesax::core
