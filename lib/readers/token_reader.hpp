// What the readers of run-length formats share: the cursor, sending runs, and the first half of a
// run that a line end or a blank has cut in two.
#pragma once

#include "grammar/run_tokens.hpp"
#include "readers/position.hpp"
#include "readers/text_reader.hpp"

namespace lifesax::readers {

// A cursor is the place at which the next token starts, counted from the pattern's corner.
struct RunCursor {
  Point origin;
  SafeArea safe;
  std::uint64_t column;
  std::uint64_t row;
  std::uint64_t widest;        // the furthest column reached since the cursor was taken
  std::uint8_t highest_state;  // A higher one earns a note.
  bool has_cell_in_first_row;
};

// How far the tokens of a body have reached, counting dead runs and row ends too.
struct BodySize {
  Wide width;
  Wide height;
  bool has_cell_in_first_row;
};

class TokenReader : public TextReader {
 public:
  explicit TokenReader(const core::ReaderSetup& setup, scan::ByteRange prefixes = {})
      : TextReader{setup}, prefixes_{prefixes} {
    update_safe_area();
  }

  using TextReader::holds;
  using TextReader::on;

  [[nodiscard]] bool has_read_row_end() const final { return row_ != 0; }

  void on(grammar::runs::WholeRun, grammar::Text count, grammar::runs::Tag tag);
  void on(grammar::runs::OddRun, grammar::Text count, grammar::runs::Tag tag);
  void on(grammar::runs::CutRun, grammar::Text count, grammar::runs::Tag tag);

 protected:
  // This is called for each run that the grammar reads, and not for those of a short cut.
  virtual void saw_cells(Point /*origin*/, std::uint64_t /*count*/) {}

  // Gives the cursor that a short cut starts from. There is none if a run is cut, or if the
  // cursor is too far out for a short cut.
  [[nodiscard]] std::optional<RunCursor> cursor() const;
  void move_to(const RunCursor& cursor);

  void place(Point origin);
  // The first cell outside this size earns a note. A side of 0 is not given, and holds any cell.
  void claim_size(std::uint64_t width, std::uint64_t height);
  [[nodiscard]] BodySize body_size() const {
    return {std::max(widest_, column_), row_ + 1, has_cell_in_first_row_};
  }
  void update_safe_area();
  void end_body(grammar::Text count, grammar::Text bang);
  // Ends the body of a format that has no `!`. A count that has nothing to repeat earns a note.
  void end_tokens();
  [[nodiscard]] bool is_amid_token() const { return cut_.has_value(); }
  void start_next_row(std::uint64_t rows_down = 1);
  // Sets the table that maps each state in the file to the one that is sent. It must outlive the
  // reader's use.
  void map_states(const std::array<std::uint8_t, 256>& states) { states_ = &states; }
  // Counts with gaps or leading zeros earn notes only in a format whose other readers mind them.
  void note_odd_counts() { notes_odd_counts_ = true; }
  // Settles a token that the end of the piece before left open to two readings.
  void resume_piece();

 private:
  // What stands in a run before the last letter of its tag.
  struct Head {
    std::uint64_t offset = 0;
    grammar::Natural count = {};
    bool is_odd = false;  // The count starts with 0, or there is a gap before the tag or inside it.
    char prefix = 0;
    // If the run is cut, this is where: a line, and an index in its text.
    std::pair<std::uint64_t, std::uint64_t> end = {};
  };

  void send_checked_run(Span span, Wide column, std::uint64_t count, std::uint8_t state);
  Head head_of(grammar::Text count, grammar::runs::Tag tag);
  [[nodiscard]] Span span_of(const Head& head, std::string_view tag) const;
  void take(const Head& head, grammar::runs::Tag tag);
  [[nodiscard]] unsigned state_of(const Head& head, grammar::runs::Tag tag) const;

  scan::ByteRange prefixes_;
  Point origin_;
  Wide column_ = 0;
  Wide row_ = 0;
  Wide widest_ = 0;  // of the rows above this one
  SafeArea safe_;
  std::optional<SafeArea> claimed_;  // by a header, until cells are found outside it
  std::optional<Head> cut_;
  const std::array<std::uint8_t, 256>* states_ = nullptr;
  bool notes_odd_counts_ = false;
  bool has_cell_in_first_row_ = false;
  // A row earns each of these once.
  bool row_has_bad_cell_ = false;
  bool row_is_out_of_range_ = false;
};

}  // namespace lifesax::readers
