// What the readers of run-length formats share: the cursor, any half-read token, and sending runs.
#pragma once

#include "grammar/readers/position.hpp"
#include "grammar/readers/text_reader.hpp"
#include "grammar/run_tokens.hpp"

namespace lifesax::core {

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

class RunReader : public TextReader {
 public:
  explicit RunReader(const ReaderSetup& setup) : TextReader{setup} { update_safe_area(); }

  using TextReader::holds;
  using TextReader::on;

  [[nodiscard]] bool has_read_row_end() const final { return row_ != 0; }

  void on(grammar::runs::Digits, grammar::Text digits);
  void on(grammar::runs::Dead, grammar::Text tag);
  void on(grammar::runs::Live, grammar::Text tag);
  void on(grammar::runs::NextRow, grammar::Text tag);
  void on(grammar::runs::OddDead, grammar::Text tag);
  void on(grammar::runs::OddLive, grammar::Text tag);
  template <char first>
  void on(grammar::runs::Prefix<first>, grammar::Text letter) {
    add_prefix(letter, letter.view.front() - first + 1);
  }
  void on(grammar::runs::State, grammar::Text letter);
  void on(grammar::runs::BadCell, grammar::Text byte);

 protected:
  // This is called for each run that the grammar reads, and not for those of a short cut.
  virtual void saw_cells(Point /*origin*/, std::uint64_t /*count*/) {}

  // Gives the cursor that a short cut starts from. There is none if a token is half read, or if the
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
  void end_body(grammar::Text bang);
  // Ends the body of a format that has no `!`. A count that has nothing to repeat earns a note.
  void end_tokens();
  [[nodiscard]] bool is_amid_token() const { return pending_.has_value(); }
  void start_next_row(std::uint64_t rows_down = 1);
  // Sets the table that maps each state in the file to the one that is sent. It must outlive the
  // reader's use.
  void map_states(const std::array<std::uint8_t, 256>& states) { states_ = &states; }
  // Counts with gaps or leading zeros earn notes only in a format whose other readers mind them.
  void note_odd_counts() { notes_odd_counts_ = true; }
  // Settles a token that the end of the piece before left open to two readings.
  void resume_piece();

 private:
  // A token whose tag is still to come.
  struct Pending {
    std::uint64_t offset = 0;
    grammar::Natural count{.value = 1};
    // The place after the latest digit or prefix, as a line and an index in its text.
    std::pair<std::uint64_t, std::uint64_t> end = {};
    bool is_odd = false;  // It starts with 0, or has a gap before its prefix.
    char prefix = 0;
    int tier = 0;  // how many times 24 the prefix adds
  };

  // A whole token. A bad count is 0.
  struct Token {
    Span span;
    std::uint64_t count;
  };

  void send_checked_run(Span span, Wide column, std::uint64_t count, std::uint8_t state);
  void send_cells(grammar::Text tag, std::uint8_t state);
  Token take_token(grammar::Text tag);
  Token take_sound_token(grammar::Text tag);
  [[nodiscard]] bool follows_gap(grammar::Text next) const;
  void extend_token(grammar::Text part);
  void add_prefix(grammar::Text letter, int tier);
  void drop_prefix(grammar::Text next);
  void bad_cell(grammar::Text byte);

  Point origin_;
  Wide column_ = 0;
  Wide row_ = 0;
  Wide widest_ = 0;  // of the rows above this one
  SafeArea safe_;
  std::optional<SafeArea> claimed_;  // by a header, until cells are found outside it
  std::optional<Pending> pending_;
  const std::array<std::uint8_t, 256>* states_ = nullptr;
  bool notes_odd_counts_ = false;
  bool has_cell_in_first_row_ = false;
  // A row earns each of these once.
  bool row_has_bad_cell_ = false;
  bool row_is_out_of_range_ = false;
};

}  // namespace lifesax::core
