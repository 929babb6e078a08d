// The hot loop of Life 1.05 and 1.06.
#include "stream/life_reader.hpp"

namespace lifesax::stream {

// Takes the grammar's actions for usual lines. It sends those that can earn no diagnostic itself,
// changing only what differs from the last event, and hands the others to the reader.
class LifeReader::Express {
 public:
  Express(LifeReader& reader, Row& row, Run& run)
      : reader_{reader}, outlet_{reader.out_}, row_{row}, run_{run} {
    catch_up();
  }

  // Gives whether the parse goes on.
  bool read(const Piece& piece) {
    piece_ = piece;
    if (!grammar::match(piece.text, life::usual_line, *this)) [[unlikely]] {
      hand_over([&] { read_unusual(reader_); });
    }
    return going_;
  }

  static bool holds(grammar::WholeLine) { return true; }
  grammar::Workspace workspace() { return reader_.workspace(); }

  void on(life::RowLine kind, grammar::Cells cells) {
    if (piece_.text.size() > width_) [[unlikely]]
      return hand_over([&] { reader_.on(kind, cells); });
    row_.span = piece_.span();
    row_.text = piece_.text;
    row_.cells = {row_.cells.data(), (piece_.text.size() + 63) / 64};
    going_ = outlet_.send(&Sink::on_row, row_);
    ++row_.origin.y;
    reader_.skip_row();
  }

  void on(life::Pair kind, Integer x, Integer y) {
    if (!unshifted_ || is_far({x.value, y.value})) [[unlikely]] {
      return hand_over([&] { reader_.on(kind, x, y); });
    }
    run_.span = piece_.span();
    run_.origin = {x.value, y.value};
    going_ = outlet_.send(&Sink::on_run, run_);
  }

  void on(life::Position kind, Integer x, Integer y) {
    hand_over([&] { reader_.on(kind, x, y); });
  }

 private:
  [[gnu::noinline, gnu::flatten]] static void read_unusual(LifeReader& reader) {
    grammar::match(reader.piece_.text, life::unusual_line, reader);
  }

  template <class Step>
  void hand_over(Step step) {
    reader_.piece_ = piece_;
    step();
    going_ = !reader_.halted();
    catch_up();
  }

  void catch_up() {
    const std::uint64_t longest = reader_.limited_ ? max_row_length : piece_size;
    width_ = reader_.rows_ == Rows::flowing ? std::min(reader_.safe_width(), longest) : 0;
    row_.origin = reader_.next_row();
    unshifted_ = reader_.has_pairs_ && reader_.shift_ == Point{};
  }

  LifeReader& reader_;
  Emitter::Outlet outlet_;
  // The sink sees these, so they are kept apart from what can stay in registers.
  Row& row_;
  Run& run_;
  Piece piece_;
  std::uint64_t width_ = 0;
  bool unshifted_ = false;
  bool going_ = true;
};

[[gnu::flatten]] void LifeReader::read_plain(Lines& lines) {
  Row row;
  row.cells = words_;
  Run run;
  Express express{*this, row, run};
  lines.for_each_plain([&](const Piece& piece) { return express.read(piece); });
}

std::unique_ptr<Reader> make_life_reader(const ReaderSetup& setup) {
  return std::make_unique<LifeReader>(setup);
}

}  // namespace lifesax::stream
