#include "grammar/readers/run_reader.hpp"

#include <utility>

namespace lifesax::core {

namespace runs = grammar::runs;
using grammar::Text;

void RunReader::on(runs::Digits, Text digits) {
  drop_prefix(digits);
  const Span span = piece_.span(digits.view);
  if (!pending_) {
    pending_ = Pending{.offset = span.offset, .count = {}, .is_odd = digits.view.front() == '0'};
  } else if (notes_odd_counts_ && follows_gap(digits)) {
    report(Code::split_count, span);
  }
  extend_token(digits);
  for (const char digit : digits.view) pending_->count.append(digit);
}

void RunReader::on(runs::Dead, Text tag) {
  drop_prefix(tag);
  column_ += take_sound_token(tag).count;
}

void RunReader::on(runs::Live, Text tag) {
  drop_prefix(tag);
  send_cells(tag, 1);
}

void RunReader::on(runs::NextRow, Text tag) {
  drop_prefix(tag);
  const std::uint64_t count = take_sound_token(tag).count;
  if (count != 0) start_next_row(count);
}

void RunReader::start_next_row(std::uint64_t rows_down) {
  row_ += rows_down;
  widest_ = std::max(widest_, column_);
  column_ = 0;
  row_has_bad_cell_ = row_is_out_of_range_ = false;
}

void RunReader::end_tokens() {
  if (std::exchange(pending_, std::nullopt))
    report(Code::stray_count, byte_at(std::max<std::size_t>(piece_.text.size(), 1) - 1));
}

void RunReader::on(runs::OddDead, Text tag) {
  on(runs::Dead{}, tag);
  report_once(Code::odd_cell, piece_.span(tag.view));
}

void RunReader::on(runs::OddLive, Text tag) {
  on(runs::Live{}, tag);
  report_once(Code::odd_cell, piece_.span(tag.view));
}

void RunReader::add_prefix(Text letter, int tier) {
  drop_prefix(letter);
  if (!pending_) {
    pending_ = Pending{.offset = piece_.span(letter.view).offset};
  } else if (follows_gap(letter)) {
    pending_->is_odd = true;
  }
  extend_token(letter);
  pending_->prefix = letter.view.front();
  pending_->tier = tier;
}

void RunReader::on(runs::State, Text letter) {
  constexpr int letters = 'X' - 'A' + 1;
  const int tier = pending_ ? pending_->tier : 0;
  const int state = tier * letters + (letter.view.front() - 'A' + 1);
  if (state > std::numeric_limits<std::uint8_t>::max()) return bad_cell(letter);
  send_cells(letter, states_ != nullptr ? (*states_)[static_cast<std::size_t>(state)]
                                        : static_cast<std::uint8_t>(state));
}

void RunReader::on(runs::BadCell, Text byte) {
  drop_prefix(byte);
  bad_cell(byte);
}

void RunReader::place(Point origin) {
  origin_ = origin;
  if (is_far(origin)) report_once(Code::far_position);
  update_safe_area();
}

void RunReader::claim_size(std::uint64_t width, std::uint64_t height) {
  claimed_ = {width == 0 ? max_size : width, height == 0 ? max_size : height};
  update_safe_area();
}

void RunReader::end_body(Text bang) {
  drop_prefix(bang);
  const Span end = piece_.span(bang.view);
  if (const auto count = std::exchange(pending_, std::nullopt)) {
    const std::uint64_t start = std::max(count->offset, piece_.offset);
    report(Code::stray_count, {start, end.offset + end.length - start, end.line});
  }
}

void RunReader::resume_piece() {
  // Only this piece can tell whether the `x` or `y` that ended the last one was a live cell.
  if (pending_ && pending_->prefix >= 'x' && !grammar::matches(piece_.text, runs::state_letter)) {
    pending_->prefix = 0;
    on(runs::OddLive{}, {piece_.text.substr(0, 0)});
  }
}

std::optional<RunCursor> RunReader::cursor() const {
  if (pending_ || std::max(column_, row_) > max_position) return std::nullopt;
  return RunCursor{origin_,
                   safe_,
                   static_cast<std::uint64_t>(column_),
                   static_cast<std::uint64_t>(row_),
                   0,
                   highest_state_,
                   has_cell_in_first_row_};
}

void RunReader::move_to(const RunCursor& cursor) {
  if (cursor.row != row_) row_has_bad_cell_ = row_is_out_of_range_ = false;
  column_ = cursor.column;
  row_ = cursor.row;
  has_cell_in_first_row_ = cursor.has_cell_in_first_row;
  widest_ = std::max<Wide>(widest_, cursor.widest);
}

void RunReader::send_checked_run(Span span, Wide column, std::uint64_t count, std::uint8_t state) {
  const Wide x = origin_.x + column;
  const Wide y = origin_.y + row_;
  const auto kept = static_cast<std::uint64_t>(cells_within(x, y, count, max_position));
  if (kept != 0) {
    const Point origin{static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
    out_.send(&Sink::on_run, {span, origin, kept, state});
    saw_cells(origin, kept);
    check_state(state, span);
    if (grid_) {
      check_grid(origin, moved(origin.x, kept - 1), span);
      update_safe_area();
    }
    if (cells_within(x, y, kept, max_near_position) != kept) {
      report_once(Code::far_position, span);
      update_safe_area();
    }
  }
  if (claimed_ && (std::min<Wide>(column + count, max_size) > claimed_->width ||
                   std::min<Wide>(row_ + 1, max_size) > claimed_->height)) {
    report(Code::size_mismatch, span);
    claimed_.reset();
    update_safe_area();
  }
  if (kept != count && !std::exchange(row_is_out_of_range_, true)) report(Code::out_of_range, span);
}

void RunReader::send_cells(Text tag, std::uint8_t state) {
  const Token token = take_sound_token(tag);
  if (token.count == 0) return;
  send_checked_run(token.span, column_, token.count, state);
  column_ += token.count;
  has_cell_in_first_row_ = has_cell_in_first_row_ || row_ == 0;
}

bool RunReader::follows_gap(Text next) const {
  return pending_ && pending_->end != std::pair{piece_.line, piece_.index_in_line(next.view)};
}

void RunReader::extend_token(Text part) {
  if (pending_) pending_->end = {piece_.line, piece_.index_in_line(part.view) + part.view.size()};
}

// Takes a token whose tag is no damage, and notes a spelling of it that other readers refuse.
RunReader::Token RunReader::take_sound_token(Text tag) {
  const bool is_odd = notes_odd_counts_ && pending_ && (pending_->is_odd || follows_gap(tag));
  const Token token = take_token(tag);
  if (is_odd && token.count != 0) report_once(Code::odd_count, token.span);
  return token;
}

// A token that began in an earlier piece is clipped to this one.
RunReader::Token RunReader::take_token(Text tag) {
  const Span end = piece_.span(tag.view);
  if (!pending_) return {end, 1};
  const std::uint64_t start = std::max(pending_->offset, piece_.offset);
  const Token token{{start, end.offset + end.length - start, end.line},
                    pending_->count.fits ? pending_->count.value : 0};
  pending_.reset();
  if (token.count == 0) report(Code::bad_count, token.span);
  return token;
}

// A prefix that no state letter follows is a bad cell. If it is in an earlier piece, the span is
// empty.
void RunReader::drop_prefix(Text next) {
  if (!pending_ || pending_->prefix == 0) return;
  const auto index = static_cast<std::size_t>(next.view.data() - piece_.text.data());
  const std::size_t found = piece_.text.substr(0, index).rfind(pending_->prefix);
  bad_cell(
      {found == std::string_view::npos ? next.view.substr(0, 0) : piece_.text.substr(found, 1)});
}

void RunReader::bad_cell(Text byte) {
  column_ += take_token(byte).count;
  if (!std::exchange(row_has_bad_cell_, true)) report(Code::bad_cell, piece_.span(byte.view));
}

void RunReader::update_safe_area() {
  safe_ = SafeArea::from(origin_, out_.reported(Code::far_position));
  if (claimed_) safe_.limit_to(*claimed_);
  if (grid_) {
    safe_.limit_to({room_in_grid(grid_->width, origin_.x), room_in_grid(grid_->height, origin_.y)});
  }
}

}  // namespace lifesax::core
