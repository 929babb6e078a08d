#include "core/read/runner.hpp"

#include <algorithm>

namespace lifesax::core {

void FirstRunner::advance(std::uint64_t horizon, bool is_at_end) {
  if (!has_begun_) choose(horizon, is_at_end);
  if (!has_begun_) return;
  Regions& regions = locator_.regions;
  if (!is_past_region_) {
    const Region& region = regions.front();
    is_past_region_ = locator_.has_ended(region) && region.end->offset <= locator_.settled();
    // What follows the terminator changes no cell, so it need not be waited for.
    const std::optional<Span> end = region.end_of_cells ? region.end_of_cells
                                    : is_past_region_   ? region.end
                                                        : std::nullopt;
    if (end && !is_past_pattern_) {
      engine_.feed_to(end->offset);
      engine_.set_doubt(region.doubt);
      if (!region.runs_to_the_end) engine_.end_pattern();
      is_past_pattern_ = true;
    }
    if (is_past_region_) regions.pop_front();
  }
  for (; is_past_region_ && !regions.empty() && !knows_of_others_; regions.pop_front()) {
    const Region& region = regions.front();
    if (region.offset() >= locator_.settled()) break;
    if (!region.is_pattern) continue;
    // The locator may still have this region open, so it stays in the queue. The start of a word
    // that is too long to wait for may have been read already.
    note_other(region.is_too_long ? Span{region.end->offset - 1}
                                  : region.header.value_or(region.start));
    break;
  }
  catch_up(horizon);
}

void FirstRunner::choose(std::uint64_t horizon, bool is_at_end) {
  Regions& regions = locator_.regions;
  const std::uint64_t settled = locator_.settled();
  const auto is_settled = [&](const Region& region) { return region.offset() < settled; };
  while (!regions.empty() && is_settled(regions.front()) && !regions.front().is_pattern)
    regions.pop_front();
  if (regions.empty() || !is_settled(regions.front())) return;
  // Of the regions with no header, only the first may be read. Of the others, it is enough to
  // remember where the second starts.
  const auto ends_search = [&](const Region& region) {
    return !is_settled(region) || (region.header && region.is_pattern);
  };
  while (regions.size() > 2 && !regions.front().header) {
    const auto second = std::next(regions.begin());
    if (ends_search(*second) || !is_settled(*std::next(second))) break;
    if (second->is_pattern && !second_) second_ = second->start;
    *second = std::move(regions.front());
    regions.pop_front();
  }
  const auto chosen = std::find_if(regions.begin(), regions.end(), ends_search);
  const bool has_header = chosen != regions.end() && is_settled(*chosen);
  if (!has_header && !is_at_end && horizon <= start_ + detection_window) return;

  has_begun_ = true;
  if (has_header && chosen != regions.begin()) second_ = regions.front().start;
  while (has_header && regions.begin() != chosen) regions.pop_front();
  const Region& region = regions.front();
  if (region.is_too_long) return refuse(advice_for_long_words, region.start);
  Settings settings = settings_;
  settings.max_bytes = UINT64_MAX;
  engine_.restart({{start_, 0, 1}}, region, settings);
  if (second_) note_other(*second_);
}

void FirstRunner::note_other(Span start) {
  knows_of_others_ = true;
  engine_.note_second_pattern_at(start.offset);
}

void FirstRunner::catch_up(std::uint64_t horizon) {
  if (!has_begun_) return;
  const bool may_find_others = !is_past_pattern_ || !knows_of_others_;
  std::uint64_t offset = may_find_others ? std::min(horizon, locator_.settled()) : horizon;
  // The comments directly below the pattern cannot hold a second one, so they are fed at once.
  if (is_past_pattern_ && !is_past_region_ && locator_.regions.size() == 1 && offset < horizon)
    offset = std::min(horizon, locator_.regions.front().end.value_or(Span{horizon}).offset + 1);
  engine_.feed_to(offset);
}

void FirstRunner::finish(Span end, Ending ending) {
  if (needs_lines()) advance(end.offset, true);
  engine_.feed_to(end.offset);
  engine_.finish(ending);
}

void FirstRunner::refuse(std::string_view cause, Span end) {
  const Code code = Code::unsupported_format;
  engine_.emitter().refuse(code, cause.empty() ? message_for(code) : cause, {0, 0, 1}, end);
}

void FirstRunner::refuse_as_too_large(Span here) {
  engine_.emitter().refuse(Code::input_too_large, message_for(Code::input_too_large), here, here);
}

}  // namespace lifesax::core
