// The stage in front of every format. It takes the lines of the input, and hands on those of the
// pattern as a clean file would have them, each still knowing where its bytes are.
#pragma once

#include "core/lines/retyper.hpp"
#include "core/locate/wrapping.hpp"

namespace lifesax::core {

// An unwrapper tells this of all that it does not hand on. The defaults ignore it.
class Bystander {
 public:
  enum class Side : std::uint8_t { above, past_margin, past_mark };

  virtual ~Bystander() = default;

  virtual void read_outside(const Piece& /*piece*/, Side /*side*/) {}
  // The span is the first of the wrapping that has been passed over.
  virtual void enter_wrapping(const Piece& /*piece*/, Span /*span*/) {}
  virtual void meet_conflict(const Piece& /*piece*/) {}
  // Whether the pattern has a mark for its end, which has not come yet.
  [[nodiscard]] virtual bool awaits_end() const { return false; }
};

class Unwrapper final : public LineHandler {
 public:
  // Forgets all that was read.
  void restart(const Wrapping& wrapping, LineHandler& inside, Bystander& bystander);

  void read(const Piece& piece) override;
  [[nodiscard]] bool wants_each_empty_line() const override;
  [[nodiscard]] bool halted() const override { return inside_->halted(); }
  LineHandler& handler_of_plain_text() override;

  [[nodiscard]] const Wrapping& wrapping() const { return wrapping_; }

 private:
  void unwrap(const Piece& piece);
  bool enter_line(const Piece& piece, std::string_view& text);
  bool is_conflict_mark(const Piece& piece, std::string_view text);
  void read_inside(const Piece& piece, std::string_view text);
  void split_array(const Piece& piece, std::string_view text, bool is_last);
  void hand_on(const Piece& piece, std::string_view text, bool is_last);
  void pass_outside(const Piece& piece, std::string_view text, bool is_last, Bystander::Side side);
  void announce(const Piece& piece, std::string_view passed_over);
  // Makes a piece of a part of another. It lasts until the next call.
  Piece part_of(const Piece& piece, std::string_view text, bool is_last);

  Wrapping wrapping_;
  LineHandler* inside_ = nullptr;
  Bystander* bystander_ = nullptr;
  std::optional<Bystander::Side> side_;  // of the text that is being read, unless that is inside
  std::uint64_t handed_on_ = 0;          // bytes of the line so far, inside or outside
  bool is_announced_ = false;
  bool is_below_cells_ = false;
  bool is_in_conflict_ = false;
  bool is_array_line_ = false;
  bool is_between_rows_ = false;  // of an array
  Source source_;
  Retyper retyper_;
};

}  // namespace lifesax::core
