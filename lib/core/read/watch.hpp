// Stands between the unwrapper and a reader. It reports what unwrapping found, and suspects the
// harm that travel does and that no format's grammar would notice.
#pragma once

#include "core/read/escapes.hpp"
#include "core/read/reader.hpp"
#include "core/read/unwrapper.hpp"

namespace lifesax::core {

class Watch final : public LineHandler, public Bystander {
 public:
  Watch(Emitter& out, const FormatTable& formats) : out_{out}, formats_{formats} {}

  void restart() { seen_ = {}; }
  // The lines from now on go to this reader.
  void serve(Reader& reader) { reader_ = &reader; }
  // Says that cells will come, which saves looking for them in the comments.
  void expect_cells() { seen_.expects_cells = true; }
  void note_second_pattern_at(std::uint64_t offset) { seen_.second_pattern = offset; }
  // Reports what only the end of the input can show.
  void finish(Span end, std::uint64_t column);

  void read(const Piece& piece) override;
  [[nodiscard]] bool wants_each_empty_line() const override {
    return reader_->wants_each_empty_line();
  }
  [[nodiscard]] bool halted() const override { return out_.halted(); }
  LineHandler& handler_of_plain_text() override;

  void read_above(const Piece& piece) override;
  void read_below(const Piece& piece) override;
  void enter_wrapping(const Piece& piece, Span span) override;
  void meet_conflict(const Piece& piece) override;
  void meet_invisible_piece() override { out_.has_doubtful_lines = true; }

 private:
  // Follows whether every second line is empty, or more than that.
  struct Spacing {
    void add(const Piece& piece);
    [[nodiscard]] bool is_doubled(std::uint64_t end_line) const;

    bool may_be_doubled = true;
    std::uint64_t step =
        0;  // Each line that is not empty is a multiple of this below the one before.
    std::uint64_t last_line = 0;
    std::uint64_t comments = 0;
    std::uint64_t rows = 0;
  };

  void read_and_note_live_row(const Piece& piece);
  void read_among_escapes(const Piece& piece);
  void look_above_cells(const Piece& piece);
  void describe_outside(const Piece& piece);
  void look_for_second_pattern(const Piece& piece);

  Emitter& out_;
  const FormatTable& formats_;
  Reader* reader_ = nullptr;
  Source typed_source_;

  // All that has been learnt of one pattern.
  struct Seen {
    Spacing spacing;
    Signs signs;  // from the first line of cells that had an escape
    bool is_in_comment = false;
    // Once a line has got its backslashes back, its later pieces start after what the reader has
    // had.
    bool has_restored_escapes = false;
    std::uint64_t bytes_of_line = 0;
    bool has_live_row = false;  // in a format that has no terminator
    bool has_signs = false;     // The first such row has a `*` or a `$`.
    std::uint64_t directive_line = 0;
    std::uint64_t last_comment_line = 0;  // above any cells
    bool expects_cells = false;
    bool has_text_like_cells = false;
    std::string_view encoding;  // the advice for one that a line has shown, above any cells
    std::uint64_t soft_break_line = 0;
    std::uint64_t last_line_inside = 0;
    bool is_wrapped = false;
    bool is_past_pattern = false;                 // A second one has begun.
    std::optional<std::uint64_t> second_pattern;  // until it has been reported
  } seen_;
};

}  // namespace lifesax::core
