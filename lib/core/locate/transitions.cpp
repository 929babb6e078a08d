// What each kind of line does in each state of the locator. docs/texts.md gives the same rules in
// words.
#include "core/locate/grammar.hpp"
#include "core/locate/locator.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifesax::core {
namespace {

template <class... Members>
constexpr unsigned any_of(Members... members) {
  return ((1U << static_cast<unsigned>(members)) | ...);
}

}  // namespace

// The first row that has the state and the kind, and whose step applies, is taken.
struct Locator::Transition {
  unsigned states;
  unsigned kinds;
  bool (Locator::*step)(const Line&);  // With none, the row always applies.
  State next;
  bool reads_again = false;  // The line belongs to the next state.
};

bool Locator::take(const Line& line) {
  using enum Kind;
  using L = Locator;
  using S = State;
  constexpr bool again = true;
  constexpr unsigned all = ~0U;
  constexpr unsigned cells = any_of(runs, row, word, values);
  constexpr unsigned words = any_of(prose, symbols, appendix);
  constexpr unsigned starts = any_of(header, signature, opening);
  constexpr unsigned text = any_of(S::text);
  constexpr unsigned held = any_of(S::below_header, S::below_signature);
  constexpr unsigned file = any_of(S::preamble, S::file, S::gap);
  constexpr unsigned ended = any_of(S::past_end, S::awaiting_appendix);
  constexpr unsigned drawing = any_of(S::drawing, S::drawing_gap);

  // clang-format off
  static constexpr auto table = std::to_array<Transition>({
    // Between patterns, a header or cells may start one, and any other line is searched for words.
    {text, any_of(edge),               &L::open_hashes,         S::file, again},
    {text, any_of(empty, edge),        nullptr,                 S::same},
    {text, any_of(opening),            &L::enter_fences,        S::same},
    {text, any_of(header),             &L::open_at_sure_header, S::body},
    {text, any_of(header),             &L::search_words,        S::below_header},
    {text, any_of(signature),          &L::open_at_sure_header, S::preamble},
    {text, any_of(signature),          &L::search_words,        S::below_signature},
    {text, any_of(runs),               &L::resume_body,         S::body},
    {text, cells | any_of(comment),    &L::resume_file,         S::file},
    {text, any_of(runs),               &L::open_sure_body,      S::body},
    {text, any_of(runs),               &L::open_file,           S::bare_body},
    {text, any_of(word),               &L::open_file,           S::file, again},
    {text, cells | any_of(symbols),    &L::open_file,           S::file},
    {text, any_of(runs),               &L::open_bare_body,      S::bare_body},
    {text, any_of(row),                &L::open_drawing,        S::drawing},
    {all,  any_of(conflict),           &L::note_conflict,       S::same},
    {text, all,                        &L::search_words,        S::same},

    // A header that stood amid other text needs cells below it.
    {held,                       any_of(empty),   nullptr,            S::same},
    {any_of(S::below_header),    any_of(comment), nullptr,            S::same},
    {any_of(S::below_header),    all,             &L::confirm_header, S::body,     again},
    {any_of(S::below_signature), all,             &L::confirm_header, S::preamble, again},
    {held,                       all,             &L::drop_header,    S::text,     again},

    // A body runs to its terminator. The comments directly below that, and a rule's definition, are its own.
    {any_of(S::body, S::bare_body), any_of(terminator), &L::end_cells,    S::past_end},
    {any_of(S::bare_body),          any_of(empty),    nullptr,            S::same},
    {any_of(S::bare_body),          all,              &L::is_more_runs,   S::same},
    {any_of(S::past_end),           any_of(comment),  &L::add_comment,    S::same},
    {ended,                         any_of(empty),    &L::has_named_rule, S::awaiting_appendix},
    {ended,                         any_of(appendix), &L::add_appendix,   S::appendix},
    {ended,                         all,              &L::close_body,     S::text, again},

    // A drawing amid text runs as far as its rows. A line that could be one more puts it in doubt.
    {any_of(S::drawing),     any_of(row),     &L::add_row,          S::same},
    {drawing,                any_of(empty),   nullptr,              S::drawing_gap},
    {drawing,                any_of(comment), &L::turn_into_file,   S::file},
    {any_of(S::drawing),     all,             &L::doubt_beside_row, S::same},
    {any_of(S::drawing_gap), all,             &L::doubt_below_gap,  S::drawing},
    {drawing,                all,             &L::close_drawing,    S::text, again},

    // A file runs to the next pattern, or to prose below an empty line.
    {any_of(S::preamble),     any_of(header),    &L::start_body,      S::body},
    {any_of(S::preamble),     any_of(header),    &L::follow_header,   S::file},
    {file,                    any_of(signature), &L::follow_header,   S::same},
    {any_of(S::file),         any_of(word),      &L::close_word,      S::text},
    {file,                    cells,             &L::count_cells,     S::file},
    {file,                    any_of(comment),   &L::count_cells,     S::file},
    {any_of(S::preamble),     any_of(symbols),   &L::count_cells,     S::file},
    {any_of(S::file),         any_of(empty),     nullptr,             S::gap},
    {any_of(S::file),         words,             &L::is_part_of_file, S::same},
    {any_of(S::gap),          words,             &L::is_like_a_row,   S::file},
    {any_of(S::file, S::gap), words,             &L::set_aside,       S::text, again},

    // Whatever is open ends where another pattern starts, and where its margin or its fences end.
    {all,                  starts | any_of(edge), &L::close_above, S::text, again},
    {all,                  any_of(outside),       &L::set_aside,   S::text, again},
    {any_of(S::bare_body), all,                   &L::set_aside,   S::text, again},
  });
  // clang-format on

  // For each state and kind, this has a bit for each row that names both.
  static constexpr auto rows_for = [] {
    static_assert(table.size() <= 64);
    constexpr auto states = static_cast<std::size_t>(S::same);
    constexpr auto kinds = static_cast<std::size_t>(edge) + 1;
    std::array<std::array<std::uint64_t, kinds>, states> rows{};
    for (std::size_t index = 0; index < table.size() * states * kinds; ++index) {
      const std::size_t at = index / (states * kinds);
      const std::size_t state = index / kinds % states;
      const std::size_t kind = index % kinds;
      rows[state][kind] |= std::uint64_t{table[at].states >> state & table[at].kinds >> kind & 1}
                           << at;
    }
    return rows;
  }();

  std::uint64_t rows =
      rows_for[static_cast<std::size_t>(state_)][static_cast<std::size_t>(line.kind)];
  for (; rows != 0; rows &= rows - 1) {
    const Transition& transition = table[static_cast<std::size_t>(std::countr_zero(rows))];
    if (transition.step != nullptr && !(this->*transition.step)(line)) continue;
    if (transition.next != S::same) state_ = transition.next;
    return transition.reads_again;
  }
  return false;
}

// The new region takes the place of any that were found in its comments.
void Locator::open(const Beginning& beginning, bool is_pattern) {
  const std::uint64_t offset = beginning.region.offset();
  while (!regions.empty() && regions.back().offset() >= offset) regions.pop_back();
  if (!regions.empty() && regions.back().end->offset > offset)
    regions.back().end = regions.back().end_of_cells.value_or(beginning.region.from.span);
  // One piece may hold many patterns. A plain read needs only the first few, and the first header.
  const auto has_header = [](const Region& region) { return region.header.has_value(); };
  if (regions.size() >= 4 * patience_.regions &&
      std::find_if(regions.begin(), regions.end(), has_header) != std::prev(regions.end()))
    regions.pop_back();
  open_ = &regions.add(beginning.region);
  if (conflict_.is_open) open_->doubt = {conflict_place_, Code::merge_conflict};
  open_->is_pattern = is_pattern;
  open_->wrapping.has_breaks = open_->wrapping.has_breaks || line_has_break_;
  aside_.reset();
  candidate_.reset();
  words_.forget();
  above_.forget(is_in_comments());
  cells_ = {};
  auction_until_.reset();
  has_named_rule_ = has_named_rule_ && open_->header;
  line_is_searched_ = false;
}

void Locator::close(Span end) {
  Region& region = *std::exchange(open_, nullptr);
  region.end = end;
  if (!std::exchange(auction_until_, std::nullopt) || !region.is_pattern || region.header) return;
  region.bid = auction_(region);
  region.is_pattern = !region.bid || region.bid->format;
  if (region.bid) doubt_titles(region, *region.bid);
}

bool Locator::has_only_margin(const Line& line) const {
  std::string_view lead = line.lead();
  open_->wrapping.margin.strip(lead);
  return without_indent(lead).empty();
}

void Locator::doubt(const Line& line) {
  if (!open_->doubt) open_->doubt = {line.place_of(line.whole)};
}

bool Locator::note_conflict(const Line& line) {
  // The conflict line is no part of a pattern that has ended.
  if (state_ == State::past_end || state_ == State::awaiting_appendix) return false;
  if (conflict_.part_in(line.text) != Conflict::Part::edge) return true;
  conflict_.pass_edge(line.text);
  conflict_place_ = line.place_of(line.whole);
  if (open_ != nullptr) {
    open_->doubt = {conflict_place_, Code::merge_conflict};
    return true;
  }
  // A region that is no pattern carries the fault to whoever reads the patterns.
  regions.add(Region{.from = line.from(),
                     .start = line.start(),
                     .end = line.end(),
                     .doubt = Doubt{conflict_place_, Code::merge_conflict}});
  return true;
}

bool Locator::enter_fences(const Line& line) {
  const OpeningFence& fence = line.fence;
  const std::string_view before = up_to(fence.text, line.whole);
  words_.search(line.piece, before);
  rest_ = line.whole.substr(before.size() + fence.text.size());
  Place from = before == fence.margin ? line.from() : line.place_of(fence.text);
  from.span.length = 0;
  const Span fences = line.piece.span(fence.text);
  above_.start_file(from, fences.offset + fences.length, line.starts_piece() ? fence.margin : "");
  closing_fence_ = fence.closing;
  aside_.reset();
  line_is_searched_ = true;
  return true;
}

bool Locator::search_words(const Line& line) {
  line_is_searched_ = true;
  words_.search(line.piece, line.whole);
  return true;
}

bool Locator::close_above(const Line& line) {
  // What stands before a header, unless it is a margin, may be the last cells of this file.
  std::string_view lead = line.lead();
  open_->wrapping.margin.strip(lead);
  const bool has_text =
      !grammar::matches(lead, *(grammar::host::punctuation | grammar::space) >> grammar::eoi);
  if (state_ == State::file && has_text) doubt(line);
  if (state_ == State::preamble) open_->is_pattern = true;
  close(line.from().span);
  return true;
}

}  // namespace lifesax::core
