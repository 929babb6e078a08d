// Holds the top of the input while the detector reads it, so that it can be read again for real.
#pragma once

#include "stream/detector.hpp"

#include <string>

namespace lifesax::stream {

class Lookahead {
 public:
  Lookahead(const scan::Kernels& kernels, std::optional<Format> named)
      : probe_{kernels}, detector_{named} {
    held_.reserve(held_preamble + detection_window);
  }

  void skip(std::size_t count) { probe_.skip(count); }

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
  [[nodiscard]] Verdict verdict() const { return detector_.verdict(); }
  [[nodiscard]] Span here() const { return probe_.here(); }

  // Where the comments at the top are known to end.
  [[nodiscard]] std::uint64_t preamble_end() const {
    return finished_ && !detector_.past_preamble() ? here().offset : detector_.preamble_end();
  }

  [[nodiscard]] std::string_view held() const { return held_; }
  void release(std::size_t count) { held_.erase(0, count); }

 private:
  // The line that ends the preamble may have begun unseen, but only in the bytes that the probe
  // is holding back.
  static constexpr std::size_t step = detection_window - (piece_size + 2 * max_trailing_blanks + 4);

  [[nodiscard]] std::size_t room() const {
    if (!detector_.past_preamble()) return step;
    return static_cast<std::size_t>(preamble_end() + detection_window - here().offset);
  }

  Framer probe_;
  Detector detector_;
  std::string held_;
  bool finished_ = false;
};

}  // namespace lifesax::stream
