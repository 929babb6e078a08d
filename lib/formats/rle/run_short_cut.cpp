#include "formats/rle/run_short_cut.hpp"

namespace lifesax::formats {
namespace {

namespace alphabet = grammar::rle::alphabet;

constexpr scan::TokenAlphabet two_state_tags{
    {alphabet::dead, alphabet::dead}, alphabet::live, alphabet::row_end};
constexpr scan::TokenAlphabet dotted_tags{
    {alphabet::dead, alphabet::dot}, alphabet::live, alphabet::row_end};
// The last two prefixes, `x` and `y`, are left to the grammar, since they may be cells themselves.
constexpr scan::TokenAlphabet many_state_tags{
    {alphabet::dead, alphabet::dot},
    alphabet::live,
    alphabet::row_end,
    alphabet::letters,
    {alphabet::prefixes.first, alphabet::prefixes.last - 2}};

// After a failure, this many bytes go to the grammar, so that damage is not scanned over and over.
constexpr std::uint64_t pause_after_failure = 48;

void look_for_seams(scan::LineList lines, std::size_t count, Seams& seams) {
  // The compiler keeps a copy in registers, which it cannot do for an object that bytes may alias.
  Seams local = seams;
  for (; count != 0; --count, lines.pop_front()) {
    std::string_view line = lines.front();
    while (line.ends_with(' ')) line.remove_suffix(1);
    local.add(line, true);
  }
  seams = local;
}

}  // namespace

RunShortCut::Batch::Batch(RunShortCut& owner, Span start) : owner_{owner}, start_{start} {
  const scan::Tokens& tokens = owner.tokens_;
  x = {tokens.x.data(), tokens.live_runs};
  y = {tokens.y.data(), tokens.live_runs};
  is_ordered = true;
  lengths = {tokens.lengths.data(), tokens.live_runs};
  states = {tokens.values.data(), tokens.live_runs};
}

std::span<const Span> RunShortCut::Batch::spans() const {
  owner_.kernels_.place_tokens(owner_.tokens_, start_, owner_.spans_.data());
  return {owner_.spans_.data(), size()};
}

void RunShortCut::set_letters(bool two_states, bool has_dots) {
  two_states_ = two_states;
  tags_ = !two_states ? &many_state_tags : has_dots ? &dotted_tags : &two_state_tags;
}

void RunShortCut::take_lines(core::Lines& lines, readers::RunCursor& cursor, Seams& seams) {
  // A line that comes in pieces has spans of another shape.
  constexpr std::size_t longest = std::min(scan::Tokens::max_bytes, core::piece_size);
  while (!lines.empty() && !lines.front().empty() && lines.front().size() < longest &&
         !out_.halted()) {
    // A failure here would keep take_tokens from the last line, which may be all of a small
    // pattern.
    if (lines.front().ends_with(alphabet::end)) return;
    const auto in_window =
        static_cast<std::size_t>(lines.window + lines.last_end[-1] + 1 - lines.start);
    const Span start{lines.offset_of(lines.start), 0, lines.line};
    if (!take({lines.start, std::min(in_window, longest)}, true, start, cursor)) return;
    look_for_seams(lines, tokens_.line_ends, seams);
    lines.advance(tokens_.line_ends);
  }
}

std::size_t RunShortCut::take_tokens(std::string_view text, Span span, readers::RunCursor& cursor) {
  if (!take(text, false, span, cursor)) return 0;
  if (tokens_.bytes < pause_after_failure) resume_at_ = span.offset + pause_after_failure;
  return tokens_.bytes;
}

bool RunShortCut::take(std::string_view text, bool whole_lines, Span start,
                       readers::RunCursor& cursor) {
  if (cursor.column > scan::Tokens::max_start_column || cursor.row > max_position) return false;
  kernels_.read_tokens(
      {text.data(), text.size(), whole_lines, cursor.origin.x, moved(cursor.origin.y, cursor.row),
       static_cast<std::uint32_t>(cursor.column), out_.wants_cells()},
      *tags_, tokens_);
  const bool safe = tokens_.live_runs == 0 ||
                    (tokens_.widest <= cursor.safe.width &&
                     cursor.row + tokens_.row_numbers[tokens_.live_runs - 1] < cursor.safe.height);
  std::uint8_t highest_state = 0;
  if (!two_states_) {
    for (const std::uint8_t state : std::span{tokens_.values.data(), tokens_.live_runs})
      highest_state = std::max(highest_state, state);
  }
  if (tokens_.bytes == 0 || !safe || highest_state > cursor.highest_state) {
    resume_at_ = start.offset + std::max<std::uint64_t>(tokens_.bytes, pause_after_failure);
    return false;
  }
  if (cursor.row == 0 && tokens_.live_runs != 0 && tokens_.row_numbers[0] == 0)
    cursor.has_cell_in_first_row = true;
  cursor.column = tokens_.column;
  cursor.row += tokens_.rows;
  cursor.widest = std::max<std::uint64_t>(cursor.widest, tokens_.widest);
  if (tokens_.live_runs != 0 && out_.wants_cells()) out_.send_batch(Batch{*this, start});
  return true;
}

}  // namespace lifesax::formats
