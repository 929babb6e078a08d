// Plaintext (`.cells`) and bare grids.
#include "formats/plaintext/format.hpp"
#include "formats/plaintext/grammar.hpp"
#include "grammar/readers/row_reader.hpp"

namespace lifesax::formats {
namespace {

using namespace core;
namespace grid = grammar::grid;

class GridReader final : public RowReader {
 public:
  explicit GridReader(const ReaderSetup& setup)
      : RowReader{setup}, plain_{setup.bid.format == Format::plaintext} {}

  using RowReader::holds;
  using RowReader::on;

  [[gnu::flatten]] void read_plain(Lines& lines) override {
    while (!halted() && !in_second_pattern_ && lines.take_plain(piece_))
      grammar::match(piece_.text, grid::line, *this);
  }

  [[nodiscard]] bool wants_each_empty_line() const override { return started_; }

  [[nodiscard]] bool holds(grid::AllPlainSoFar) const { return plain_; }

  [[nodiscard]] bool holds(grid::BelowRows) const { return started_; }

  void on(grid::SecondPattern) { start_second_pattern(); }

  void on(grid::PlainRow, grammar::Cells cells) {
    started_ = true;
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
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Reader> make_grid_reader(const ReaderSetup& setup) {
  return std::make_unique<GridReader>(setup);
}

}  // namespace lifesax::formats
