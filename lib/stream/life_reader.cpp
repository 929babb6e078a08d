// The hot loop of Life 1.05 and 1.06.
#include "stream/life_reader.hpp"

namespace lifesax::stream {

// Takes the grammar's actions for a stretch of blocks, or of pairs, that can earn no diagnostic.
// It changes only what differs from one event to the next.
template <class Event>
class LifeReader::Express {
 public:
  Express(LifeReader& reader, Event& event)
      : reader_{reader}, outlet_{reader.out_}, event_{event} {}

  // The rule must match no line that ends in a blank.
  template <class Rule>
  void read(Lines& lines, std::size_t longest, const Rule& rule) {
    event_.span.line = lines.line;
    lines.take_while(longest, [&](std::string_view text, std::uint64_t offset) {
      event_.span.offset = offset;
      event_.span.length = text.size();
      text_ = text;
      if (!grammar::match(text, rule, *this) || !sent_) return false;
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
    // Then the rest of this window of lines cannot reach a far position either.
    constexpr auto reach = static_cast<std::int64_t>(std::max(piece_size, framing_window));
    sent_ = !is_far(origin) && std::max(origin.x, origin.y) < max_near_position - reach &&
            outlet_.send(&Sink::on_block,
                         {{event_.span.offset, text_.size(), event_.span.line}, origin});
    if (!sent_) return;
    reader_.place_block(origin);
    event_.origin = origin;
  }

  void on(life::Pair, Integer x, Integer y) {
    event_.origin = {x.value, y.value};
    sent_ = (!is_far(event_.origin) || reader_.out_.reported(Code::far_position)) &&
            outlet_.send(&Sink::on_run, event_);
  }

 private:
  LifeReader& reader_;
  Emitter::Outlet outlet_;
  Event& event_;
  std::string_view text_;
  bool sent_ = false;
};

[[gnu::noinline, gnu::flatten]] void LifeReader::read_rows(Lines& lines) {
  const auto longest =
      std::min<std::uint64_t>({safe_width(), piece_size, limited_ ? max_row_length : piece_size});
  next_row_.origin = next_row();
  Express{*this, next_row_}.read(lines, static_cast<std::size_t>(longest),
                                 life::row | life::usual_position);
  skip_rows(static_cast<std::uint64_t>(next_row_.origin.y) -
            static_cast<std::uint64_t>(next_row().y));
}

[[gnu::noinline, gnu::flatten]] void LifeReader::read_pairs(Lines& lines) {
  Express{*this, next_run_}.read(lines, scan::max_pair_size, life::usual_pair);
}

[[gnu::flatten]] void LifeReader::read_plain(Lines& lines) {
  while (!halted()) {
    if (rows_ == Rows::flowing) read_rows(lines);
    if (has_pairs_ && shift_ == Point{} && !halted()) read_pairs(lines);
    if (halted() || !lines.take_plain(piece_)) return;
    grammar::match(piece_.text, life::line, *this);
  }
}

std::unique_ptr<Reader> make_life_reader(const ReaderSetup& setup) {
  return std::make_unique<LifeReader>(setup);
}

}  // namespace lifesax::stream
