// The lines of a dblife file.
#include "formats/dblife/format.hpp"
#include "formats/dblife/grammar.hpp"
#include "readers/token_reader.hpp"

#include <utility>

namespace lifesax::formats {
namespace {

using namespace core;
using namespace readers;
namespace dblife = grammar::dblife;
using grammar::Text;

// A walk adds up a line of moves, to find where it leads from 0, 0.
struct Walk {
  void on(dblife::Steps, grammar::Natural number) {
    steps = number.value;
    fits = fits && number.fits;
  }

  void on(dblife::Move, Text direction) {
    const char letter = direction.view.front();
    const Wide signed_steps = letter == 'h' || letter == 'k' ? -steps : steps;
    (letter == 'h' || letter == 'l' ? x : y) += signed_steps;
    steps = 1;
  }

  [[nodiscard]] std::optional<Point> end() const {
    if (!fits || std::min(x, y) < min_position || std::max(x, y) > max_position)
      return std::nullopt;
    return Point{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
  }

  Wide x = 0;
  Wide y = 0;
  Wide steps = 1;
  bool fits = true;
};

class DblifeReader final : public TokenReader {
 public:
  using TokenReader::on;
  using TokenReader::TokenReader;

  [[nodiscard]] bool wants_each_empty_line() const override { return started_; }

  [[nodiscard]] Progress progress() const override { return progress_with(has_rows_); }

  void on(dblife::Moves, Text moves) {
    if (std::exchange(started_, true)) return start_second_pattern();
    Walk walk;
    grammar::match(moves.view, *dblife::move, walk);
    const std::optional<Point> corner = walk.end();
    out_.send(&Sink::on_block, {piece_.span(), corner.value_or(Point{}), !corner});
    place(corner.value_or(Point{}));
    if (!corner) report(Code::bad_position);
  }

  void on(dblife::RowLine, Text /*row*/) {
    started_ = has_rows_ = true;
    expect_more_cells();
    read_more_cells();
  }

 private:
  void read_line() override {
    if (!piece_.text.empty()) {
      grammar::match(piece_.text, dblife::line, *this);
    } else if (started_) {
      start_next_row();
    }
  }

  void read_more_cells() override {
    grammar::match(piece_.text, dblife::tokens, *this);
    if (!piece_.last) return;
    end_tokens();
    start_next_row();
  }

  bool started_ = false;
  bool has_rows_ = false;
};

}  // namespace

std::unique_ptr<core::Reader> make_dblife_reader(const core::ReaderSetup& setup) {
  return std::make_unique<DblifeReader>(setup);
}

}  // namespace lifesax::formats
