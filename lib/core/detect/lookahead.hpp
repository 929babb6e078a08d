// Holds the top of the input while its wrapping and its format are told, so that it can be read
// again for real.
#pragma once

#include "core/detect/detector.hpp"
#include "core/locate/finder.hpp"

#include <string>

namespace lifesax::core {

// The top is first read as it stands. If that shows a wrapping, it is read again without it.
class Lookahead : private LineHandler, private Bystander {
 public:
  // The input starts at `start`. Its wrapping is looked for, unless that is given.
  // `named` is a reference because GCC tests an empty optional in a register together with its
  // unset byte, which Valgrind reports as a read of uninitialised memory.
  Lookahead(const FormatTable& formats, const scan::Kernels& kernels,
            const std::optional<Format>& named, Span start = {0, 0, 1},
            const Wrapping* wrapping = nullptr);

  void skip(std::size_t count) {
    probe_.skip(count);
    held_offset_ += count;
  }

  // Takes some of the bytes, and gives how many. It never looks past the detection window, so
  // the verdict is the same however the input is cut.
  std::size_t take(std::string_view bytes);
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
  // This is final once the lookahead is ready, or has a long preamble.
  [[nodiscard]] const Wrapping& wrapping() const { return finder_.wrapping(); }

  [[nodiscard]] std::string_view held() const { return held_; }
  void release(std::size_t count) {
    held_.erase(0, count);
    held_offset_ += count;
    has_released_ = true;
  }
  // Gives up all that is held, which ends the lookahead's use.
  std::string release_all() { return std::move(held_); }

 private:
  void read(const Piece& piece) override;
  void read_outside(const Piece& piece, Side side) override;
  [[nodiscard]] bool halted() const override;
  [[nodiscard]] std::size_t room() const;
  [[nodiscard]] bool must_read_again() const;
  void probe_held_bytes();

  const FormatTable& formats_;
  std::optional<Format> named_;
  Span start_;
  Framer probe_;
  Unwrapper unwrapper_;
  WrappingFinder finder_;
  Detector detector_;
  std::string held_;
  std::uint64_t held_offset_;
  bool has_released_ = false;
  bool finished_ = false;
};

}  // namespace lifesax::core
