// Plaintext (`.cells`) and bare grids.
#include "formats/plaintext/format.hpp"
#include "formats/plaintext/grammar.hpp"
#include "formats/plaintext/joined_rows.hpp"
#include "readers/row_reader.hpp"

namespace lifesax::formats {
namespace {

using namespace core;
using namespace readers;
namespace grid = grammar::grid;

class GridReader final : public RowReader {
 public:
  explicit GridReader(const ReaderSetup& setup)
      : RowReader{setup},
        plain_{setup.bid.format == Format::plaintext},
        is_named_{setup.settings.format.has_value()},
        is_amid_text_{setup.bid.is_amid_text} {}

  using RowReader::holds;
  using RowReader::on;

  [[gnu::flatten]] void read_plain(Lines& lines) override {
    while (!halted() && !in_second_pattern_ && lines.peek_plain(piece_) &&
           starts_as_cells(piece_.text)) {
      lines.advance();
      grammar::match(piece_.text, grid::line, *this);
    }
  }

  [[nodiscard]] bool wants_each_empty_line() const override { return started_; }

  [[nodiscard]] bool holds(grid::AllPlainSoFar) const { return plain_; }

  [[nodiscard]] bool holds(grid::AmidText) const { return is_amid_text_; }
  [[nodiscard]] bool holds(grid::BelowRows) const { return started_; }

  [[nodiscard]] Progress progress() const override { return progress_with(started_); }

  void finish(Span end, std::uint64_t column) override {
    if (is_named_ || !joined_rows_.are_likely() || out_.result().damage != 0) return;
    out_.report(Code::lost_line_end, end, column,
                "the rows have both dots and spaces, so line ends may be lost; copy the pattern "
                "again with them, or name its format to read each space as a dead cell");
  }

  void on(grid::SecondPattern) { start_second_pattern(); }

  void on(grid::PlainRow, grammar::Cells cells) {
    started_ = true;
    if (piece_.first()) joined_rows_.add(piece_.text);
    send_row(cells);
  }

  void on(grid::AnyRow, grammar::Cells cells) {
    on(grid::PlainRow{}, cells);
    if (plain_) look_for_odd_cell();
  }

 private:
  void read_line() override {
    if (piece_.text.empty()) {
      if (started_) skip_rows(1);
    } else {
      grammar::match(piece_.text, grid::line, *this);
    }
  }

  void read_more_cells() override { grammar::match(piece_.text, grid::row, *this); }

  [[gnu::noinline]] void look_for_odd_cell() {
    grammar::Text before;
    if (!grammar::matches(piece_.text, grid::before_odd_cell, before)) return;
    report(Code::odd_cell, byte_at(before.view.size()));
    plain_ = false;
  }

  bool plain_;
  bool is_named_;
  bool is_amid_text_;
  bool started_ = false;
  JoinedRows joined_rows_;
};

}  // namespace

std::unique_ptr<Reader> make_grid_reader(const ReaderSetup& setup) {
  return std::make_unique<GridReader>(setup);
}

}  // namespace lifesax::formats
