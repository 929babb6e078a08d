// A short cut through the body of RLE.
//
// A kernel follows the tokens in a stretch of text, and this sends their runs as one batch. It
// takes only what can earn no diagnostic: the usual letters, counts of up to seven digits, and
// cells inside the safe area. The rest is left to the grammar.
#pragma once

#include "formats/rle/lost_lines.hpp"

namespace lifesax::formats {

class RunShortCut final : public core::Scratch {
 public:
  static constexpr unsigned number = 0;

  RunShortCut(core::Emitter& out, const scan::Kernels& kernels) : out_{out}, kernels_{kernels} {}

  void restart() { resume_at_ = 0; }
  // In a body of two states, dots are left to the grammar until the reader has met one.
  void set_letters(bool two_states, bool has_dots);

  // Takes only whole lines, since a line that starts like cells may turn out to be prose.
  void take_lines(core::Lines& lines, readers::RunCursor& cursor, Seams& seams);
  // Takes tokens from the start of a text that is known to be body. Gives how many bytes.
  std::size_t take_tokens(std::string_view text, Span span, readers::RunCursor& cursor);

  // Whether it is worth trying at this offset. Where it has just failed, it waits for a while.
  [[nodiscard]] bool is_ready_at(std::uint64_t offset) const { return offset >= resume_at_; }

 private:
  // The runs that the kernel has just found.
  class Batch final : public Runs {
   public:
    Batch(RunShortCut& owner, Span start);
    [[nodiscard]] std::span<const Span> spans() const override;

   private:
    RunShortCut& owner_;
    Span start_;
  };

  // Sends the runs at the start of a text, unless one needs a check. Gives whether it took any
  // text.
  bool take(std::string_view text, bool whole_lines, Span start, readers::RunCursor& cursor);

  core::Emitter& out_;
  const scan::Kernels& kernels_;
  bool two_states_ = true;
  const scan::TokenAlphabet* tags_ = nullptr;
  std::uint64_t resume_at_ = 0;
  scan::Tokens tokens_;
  std::array<Span, scan::Tokens::max_bytes> spans_;
};

}  // namespace lifesax::formats
