// The tokens of an RLE body: keeps the cursor and any half-read token, and sends runs.
#pragma once

#include "grammar/rle.hpp"
#include "stream/position.hpp"
#include "stream/text_reader.hpp"

namespace lifesax::stream {

class RleBody : public TextReader {
 public:
  explicit RleBody(const ReaderSetup& setup) : TextReader{setup} { update_safe_area(); }

  using TextReader::holds;
  using TextReader::on;

  [[nodiscard]] bool holds(grammar::rle::BetweenTokens) const { return !pending_; }
  [[nodiscard]] bool holds(grammar::rle::TwoStates) const { return two_states_; }

  void on(grammar::rle::Runs, grammar::Text text) {
    const bool safe = column_ + tokens_.total <= safe_.width && row_ < safe_.height;
    if (safe) [[likely]] {
      send_safe_runs(piece_.span(text.view));
    } else {
      send_checked_runs(piece_.span(text.view));
    }
    column_ += tokens_.total;
  }

  void on(grammar::rle::Count, grammar::Text digits);
  void on(grammar::rle::Dead, grammar::Text tag);
  void on(grammar::rle::Live, grammar::Text tag);
  void on(grammar::rle::NextRow, grammar::Text tag);
  void on(grammar::rle::OddDead, grammar::Text tag);
  void on(grammar::rle::OddLive, grammar::Text tag);
  void on(grammar::rle::Prefix, grammar::Text letter);
  void on(grammar::rle::State, grammar::Text letter);
  void on(grammar::rle::HalfSpace, grammar::Text byte);
  void on(grammar::rle::BadCell, grammar::Text byte);

 protected:
  void place(Point origin);
  void claim_size(std::uint64_t width, std::uint64_t height);
  // Where a pattern that states no position starts.
  [[nodiscard]] Point corner_on(const BoundedGrid& grid) const;
  void set_two_states(bool two) { two_states_ = two; }
  void update_safe_area();
  void end_body(grammar::Text bang);
  // What is left of a later piece, once any no-break space cut by its start is dealt with.
  std::string_view resume_piece();

 private:
  // A token whose tag is still to come.
  struct Pending {
    std::uint64_t offset = 0;
    grammar::Natural count{.value = 1};
    std::uint64_t count_end = 0;  // the offset after the latest digit
    char prefix = 0;
  };

  // A whole token. A bad count is 0.
  struct Token {
    Span span;
    std::uint64_t count;
  };

  void send_safe_runs(Span stretch) {
    const std::int64_t left = moved(origin_.x, static_cast<std::uint64_t>(column_));
    Run run{stretch, {0, moved(origin_.y, static_cast<std::uint64_t>(row_))}};
    const Emitter::Outlet outlet{out_};
    if (halted()) return;
    for (const std::size_t tag : std::span{tokens_.tags.data(), tokens_.marked}) {
      const std::uint64_t digits = tokens_.digits[tag];
      const std::uint64_t count = tokens_.counts[tag];
      run.span.offset = stretch.offset + tag - digits;
      run.span.length = digits + 1;
      run.origin.x = moved(left, tokens_.sums[tag] - count);
      run.length = count;
      if (!outlet.send(&Sink::on_run, run)) return;
    }
  }

  void send_checked_runs(Span stretch);
  void send_checked_run(Span span, Wide column, std::uint64_t count, std::uint8_t state);
  void send_cells(grammar::Text tag, std::uint8_t state);
  Token take_token(grammar::Text tag);
  void drop_prefix(grammar::Text next);
  void bad_cell(grammar::Text byte);

  Point origin_;
  Wide column_ = 0;
  Wide row_ = 0;
  Wide widest_ = 0;  // of the rows above this one
  SafeArea safe_;
  std::optional<SafeArea> header_size_;
  std::optional<SafeArea> claimed_;  // the same, until cells are found outside it
  std::optional<Pending> pending_;
  bool two_states_ = true;
  bool half_space_ = false;
  // A row earns each of these once.
  bool row_has_bad_cell_ = false;
  bool row_is_out_of_range_ = false;
};

}  // namespace lifesax::stream
