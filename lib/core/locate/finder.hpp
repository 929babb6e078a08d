// Watches the first lines of an input go by, to find how its pattern is wrapped.
//
// A margin or a mark only makes a candidate, since prose has those too. The lines inside it must
// then show a pattern. The first candidate with a line that starts a pattern wins at once. One that
// holds only cells waits, since a header further down would have more to say.
#pragma once

#include "core/lines/piece.hpp"
#include "core/locate/marks.hpp"

namespace lifesax::core {

class WrappingFinder {
 public:
  explicit WrappingFinder(const FormatTable& formats) : formats_{&formats} {}

  void read(const Piece& piece);
  // No more lines will be looked at. `is_amid_comments` says that the input goes on, and has had
  // nothing but comments so far.
  void conclude(bool is_amid_comments = false);
  void settle(const Wrapping& wrapping);

  [[nodiscard]] bool is_done() const { return is_done_; }
  [[nodiscard]] const Wrapping& wrapping() const { return found_; }

 private:
  struct Candidate : Opening {
    bool has_start = false;  // a line that starts a pattern
    bool goes_on = false;    // below that line
    bool has_cells = false;
    bool is_below_comments = false;
    int cells_less_prose = 0;  // counted in lines
  };

  void look_for_closer_fit(std::string_view line, std::string_view inside);
  std::optional<std::size_t> read_in_candidate(std::string_view line);
  void read_bare(std::string_view line);
  bool open_candidate(std::string_view line, std::size_t from = 0);
  void weigh(std::string_view inside);
  void close_candidate();
  void note_layout_in(Wrapping& wrapping, std::string_view text) const;

  const FormatTable* formats_;
  std::optional<Candidate> candidate_;
  std::optional<Opening> reserve_;  // the first candidate that held a pattern, and did not win
  Wrapping found_;
  bool is_done_ = false;

  std::uint64_t line_ = 0;
  bool has_break_ = false;  // This line ends in `<br>`, or is long and follows one that does.
  // These tell of the lines outside every candidate.
  bool has_directive_ = false;
  bool has_header_ = false;
  bool is_below_comments_ = false;
  bool is_below_prose_ = false;
};

}  // namespace lifesax::core
