// The hot loop of Life 1.05 and 1.06.
#include "stream/life_reader.hpp"

namespace lifesax::stream {

// A short pair is never a far position, and nor is any row of a block that it places in this
// window of lines.
static_assert(scan::max_pair_magnitude + std::max(piece_size, framing_window) < max_near_position);

// Takes the grammar's actions for a stretch of blocks that can earn no diagnostic.
// It changes only what differs from one event to the next.
class LifeReader::RowExpress {
 public:
  explicit RowExpress(LifeReader& reader)
      : reader_{reader}, outlet_{reader.out_}, event_{reader.next_row_} {}

  // Neither rule matches a line that ends in a blank.
  void read(Lines& lines, std::size_t longest) {
    event_.span.line = lines.line;
    lines.take_while(longest, [&](std::string_view text, std::uint64_t offset) {
      event_.span.offset = offset;
      event_.span.length = text.size();
      text_ = text;
      if (!grammar::match(text, life::row | life::usual_position, *this) || !sent_) return false;
      ++event_.span.line;
      return true;
    });
  }

  static bool holds(grammar::WholeLine) { return true; }
  grammar::Workspace workspace() { return reader_.workspace(); }

  void on(life::RowLine, grammar::Cells /*cells*/) {
    event_.text = text_;
    event_.cells = {reader_.words_.data(), (text_.size() + 63) / 64};
    sent_ = outlet_.send(&Sink::on_row, event_);
    event_.origin.y = moved(event_.origin.y, 1);
  }

  void on(life::Position, Integer x, Integer y) {
    const Point origin{x.value, y.value};
    sent_ = outlet_.send(&Sink::on_block,
                         {{event_.span.offset, text_.size(), event_.span.line}, origin});
    if (!sent_) return;
    reader_.place_block(origin);
    event_.origin = origin;
  }

 private:
  LifeReader& reader_;
  Emitter::Outlet outlet_;
  Row& event_;
  std::string_view text_;
  bool sent_ = false;
};

// The same for a stretch of pairs.
class LifeReader::PairExpress {
 public:
  PairExpress(LifeReader& reader, Lines& lines) : reader_{reader}, lines_{lines} {}

  void read() {
    while (going_ && !lines_.empty() && grammar::match(lines_.front(), life::usual_pairs, *this)) {
    }
  }

  grammar::Workspace workspace() { return reader_.workspace(); }
  [[nodiscard]] const Lines& lines() const { return lines_; }
  scan::Pairs& pairs() { return reader_.pairs_; }

  void on(life::Pairs) {
    const Emitter::Outlet outlet{reader_.out_};
    const Lines here = lines_;
    Run run{.span = {.line = here.line}, .origin = {}};
#pragma GCC unroll 2
    for (const auto& [pair, start, size] : std::span{pairs().lines.data(), pairs().count}) {
      run.span.offset = here.offset_of(start);
      run.span.length = size;
      run.origin = {pair[0], pair[1]};
      if (!outlet.send(&Sink::on_run, run)) break;
      ++run.span.line;
    }
    lines_.advance(pairs().count);
    going_ = pairs().count == scan::Pairs::max_count && !reader_.halted();
  }

 private:
  LifeReader& reader_;
  Lines& lines_;
  bool going_ = true;
};

[[gnu::noinline, gnu::flatten]] void LifeReader::read_rows(Lines& lines) {
  const auto longest =
      std::min<std::uint64_t>({safe_width(), piece_size, limited_ ? max_row_length : piece_size});
  next_row_.origin = next_row();
  RowExpress{*this}.read(lines, static_cast<std::size_t>(longest));
  skip_rows(distance(next_row().y, next_row_.origin.y));
}

[[gnu::noinline, gnu::flatten]] void LifeReader::read_pairs(Lines& lines) {
  PairExpress{*this, lines}.read();
}

[[gnu::flatten]] void LifeReader::read_plain(Lines& lines) {
  while (!halted()) {
    if (rows_ == Rows::flowing && !grid_ && !lone_bare_position_) read_rows(lines);
    if (has_pairs_ && shift_ == Point{} && !grid_ && !halted()) read_pairs(lines);
    if (halted() || !lines.take_plain(piece_)) return;
    grammar::match(piece_.text, life::line, *this);
  }
}

std::unique_ptr<Reader> make_life_reader(const ReaderSetup& setup) {
  return std::make_unique<LifeReader>(setup);
}

}  // namespace lifesax::stream
