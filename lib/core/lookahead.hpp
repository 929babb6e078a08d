// Holds the top of the input while the detector reads it, so that it can be read again for real.
#pragma once

#include "core/detector.hpp"

#include <string>

namespace lifesax::core {

class Lookahead {
 public:
  Lookahead(const FormatTable& formats, const scan::Kernels& kernels, std::optional<Format> named)
      : formats_{formats}, named_{named}, probe_{kernels}, detector_{formats, named} {
    held_.reserve(held_preamble + detection_window);
  }

  void skip(std::size_t count) {
    probe_.skip(count);
    held_offset_ += count;
  }

  // Takes some of the bytes, and gives how many. It never looks past the detection window, so
  // the verdict is the same however the input is cut.
  std::size_t take(std::string_view bytes) {
    const std::size_t count = std::min(bytes.size(), room());
    held_.append(bytes.substr(0, count));
    probe_.feed(bytes.substr(0, count), detector_);
    return count;
  }

  void finish() {
    probe_.finish(detector_);
    finished_ = true;
  }

  [[nodiscard]] bool ready() const { return detector_.halted() || room() == 0; }
  // How far the input has been looked at.
  [[nodiscard]] Span here() const { return detector_.enough_at().value_or(probe_.here()); }

  // The winning bid. Call it last, since it uses up the probe.
  Bid verdict();

  // Gives the offset up to which the input is known to hold only comments.
  [[nodiscard]] std::uint64_t preamble_end() const {
    return finished_ && !detector_.past_preamble() ? here().offset : detector_.preamble_end();
  }

  [[nodiscard]] std::string_view held() const { return held_; }
  void release(std::size_t count) {
    held_.erase(0, count);
    held_offset_ += count;
  }

 private:
  // The window starts where the comments end, but the probe reports a line only once it has a whole
  // piece, and may hold back blanks on either side of that. Taking no more than this at a time
  // ensures that we have not passed the window's end by the time we learn where it starts.
  static constexpr std::size_t most_taken_among_comments =
      detection_window - (piece_size + 2 * max_trailing_blanks + 4);

  [[nodiscard]] std::size_t room() const {
    if (!detector_.past_preamble()) return most_taken_among_comments;
    return static_cast<std::size_t>(preamble_end() + detection_window - here().offset);
  }

  const FormatTable& formats_;
  std::optional<Format> named_;
  Framer probe_;
  Detector detector_;
  std::string held_;
  std::uint64_t held_offset_ = 0;
  bool finished_ = false;
};

}  // namespace lifesax::core
