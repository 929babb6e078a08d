// Finds where each pattern of an input begins and ends, a line at a time, and has the runner read
// the bytes between. It reads no pattern itself, so it counts the same ones whichever are skipped.
//
// scanner.cpp has the lines between patterns, scanner_top.cpp those that open the input, and
// scanner_inside.cpp those of a pattern that has begun.
#pragma once

#include "core/lines/line_source.hpp"
#include "core/locate/beginning.hpp"
#include "core/locate/words.hpp"

namespace lifesax::core {

class Scanner final : public LineHandler {
 public:
  Scanner(const FormatTable& formats, const Tuning& tuning, const Options& options,
          const HeldBytes& bytes, PatternRunner& runner);

  void read(const Piece& piece) override;
  void read_plain(Lines& lines) override;
  [[nodiscard]] bool wants_each_empty_line() const override { return true; }
  [[nodiscard]] bool halted() const override { return runner_.result().stopped; }

  // Ends a pattern whose mark for its end has come, on the line that starts here and has not ended
  // yet.
  void peek(Span start);
  // Passes on the bytes that surely belong to the open pattern, and gives the offset of the first
  // byte that may still be needed.
  std::uint64_t flush();
  void finish(Span end, Ending ending);

  // If the input has no pattern, this may say why.
  [[nodiscard]] std::string_view refusal() const { return refusal_; }

 private:
  // What is open.
  enum class State : std::uint8_t {
    nothing,
    body,      // a pattern that marks its end
    past_end,  // that mark has come, but an appendix may follow
    file,      // a pattern that runs to the start of the next
    drawing,
  };

  // A step gives the rest of the text if that is to be read as a line of its own.
  using Rest = std::optional<std::string_view>;

  // Lines that may turn out to be a drawing.
  struct Rows {
    Beginning beginning;
    std::uint64_t count = 0;
    bool has_live_cell = false;
  };

  // The lines that open the input, for as long as they could be those of a file with no first line.
  struct Top {
    std::optional<Beginning> beginning;
    std::uint64_t rows = 0;
    bool has_directive = false;
  };

  void read_line(const Piece& piece, std::string_view text);
  [[nodiscard]] bool is_one_more_comment(const Piece& piece) const;
  void read_later_piece(const Piece& piece);
  void end_long_waits(const Piece& piece);
  [[nodiscard]] Line with_margin_found(const Line& line) const;

  Rest read_between(const Line& bare);
  bool try_opening(const Line& line);
  Rest read_prose(const Line& line);
  void hold_comment(const Line& line);
  void release_comments(Span end);
  bool try_drawing(const Line& whole);
  void begin_at(const Line& line, const FormatRow& row);
  void follow(const FormatRow& row, const Line& first);
  void open(const Beginning& beginning, State state, const Bid* bid, bool opens_input = false);

  bool try_top(const Line& line);
  void open_top(State state);
  void try_whole_input(std::uint64_t end, bool is_all);

  void pass_over_cells(Lines& lines);
  Rest read_inside(const Line& bare);
  Rest read_past_end(const Line& bare);
  Rest read_drawn(const Line& bare);
  Rest leave_margin(const Line& bare);
  [[nodiscard]] bool ends_at_opening_mark(const Line& bare) const;
  bool try_next_start(const Line& bare, const Line& inside);
  Rest look_for_end(const Line& line);
  void close(Span end);
  // Gives the size of the text if it has none.
  [[nodiscard]] std::size_t find_landmark(std::string_view text) const;
  [[nodiscard]] bool has_landmark(std::string_view text) const {
    return find_landmark(text) != text.size();
  }

  const FormatTable& formats_;
  Tuning tuning_;
  Options options_;
  const HeldBytes& bytes_;
  PatternRunner& runner_;
  RowFinder starts_;
  WordFinder words_;
  const FormatRow* drawing_row_ = nullptr;
  scan::ByteSet landmarks_;  // the formats', and the first bytes of marks

  Span scanned_{0, 0, 1};  // the end of the latest piece
  // There is no landmark between the latest line of cells and this offset.
  std::uint64_t next_landmark_ = 0;
  std::uint64_t peeked_line_ = 0;
  std::uint64_t resume_at_ = 0;  // The text before this has been dealt with by a peek.
  Rest rest_;                    // what is left of the line in which a pattern has just begun
  bool searches_line_ = false;   // The later pieces of this line are searched for words,
  bool line_is_text_ = false;    // or are a comment's.

  std::optional<Beginning> comments_;  // the `#` lines that would go with a header below them
  std::optional<Rows> rows_;
  std::optional<Top> top_ = Top{};
  bool may_be_one_file_ = true;
  std::string_view refusal_;
  // Comments that no header follows are read again as text, from this second source.
  std::unique_ptr<LineSource> second_source_;
  bool is_reading_again_ = false;

  // These describe the open pattern.
  State state_ = State::nothing;
  const FormatRow* row_ = nullptr;
  Margin margin_;
  bool opened_with_backtick_ = false;
  bool is_below_cells_ = false;
  bool is_in_preamble_ = false;  // It has had only comments, so it may yet have another first line.
  bool may_have_appendix_ = false;
  bool opened_input_ = false;
  Span end_;  // in State::past_end
};

}  // namespace lifesax::core
