// Watches the first lines of an input go by, to find where its comments end and whether a header
// has made the rest of the detection window needless. It sends no events.
#pragma once

#include "core/detect/sample.hpp"

#include <string>

namespace lifesax::core {

class Detector final : public LineHandler {
 public:
  Detector(const FormatTable& formats, const std::optional<Format>& named, std::uint64_t start)
      : formats_{&formats}, named_{named ? &formats.row(*named) : nullptr}, preamble_end_{start} {}

  void read(const Piece& piece) override;
  // Takes text that stands above a pattern.
  void pass_over(const Piece& piece);
  [[nodiscard]] bool halted() const override { return enough_at_.has_value(); }

  // The end of the piece after which no more input could change the verdict.
  [[nodiscard]] std::optional<Span> enough_at() const { return enough_at_; }
  // Whether a line that is neither empty nor a comment has begun.
  [[nodiscard]] bool past_preamble() const { return past_preamble_; }
  // Gives the offset of the first line that is neither empty nor a comment. Until that line comes,
  // it gives how far the preamble is known to reach.
  [[nodiscard]] std::uint64_t preamble_end() const { return preamble_end_; }
  [[nodiscard]] bool has_cells() const { return has_cells_; }
  [[nodiscard]] const FirstOfEachKind& firsts() const { return firsts_; }
  // The first piece of the first line that is not empty. scan::padding follows it.
  [[nodiscard]] std::string_view first_line() const {
    return {first_line_.data(), first_line_.size() - scan::padding};
  }

 private:
  void read_line(const Piece& piece);
  [[nodiscard]] bool is_enough(std::string_view line, LineKind kind) const;

  const FormatTable* formats_;
  const FormatRow* named_;
  std::string first_line_ = std::string(scan::padding, '\0');
  FirstOfEachKind firsts_;
  std::optional<Span> enough_at_;
  bool past_preamble_ = false;
  std::uint64_t preamble_end_;
  bool has_cells_ = false;
};

}  // namespace lifesax::core
