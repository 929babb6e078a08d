// The locator's steps through runs that have no header, and past the terminator of any.
#include "core/locate/locator.hpp"

namespace lifesax::core {

bool Locator::open_bare_body(const Line& line) {
  if (teller_.runs().splitting.likeness(without_indent(line.text)) != Likeness::cells) return false;
  Beginning beginning{line};
  beginning.region.bid = {.format = teller_.runs().format, .is_amid_text = true};
  beginning.region.doubt = above_.doubt_of_runs();
  open(beginning, false);
  return true;
}

bool Locator::is_more_runs(const Line& line) {
  return line.kind != Kind::outside && line.kind != Kind::edge &&
         teller_.runs().splitting.is_spelled_as_cells(without_indent(line.text));
}

bool Locator::end_cells(const Line& line) {
  open_->end_of_cells = open_->end = line.end();
  open_->is_pattern = true;
  if (!is_in_comments()) above_.forget();
  return true;
}

bool Locator::add_comment(const Line& line) {
  const bool is_own = line.text.starts_with('#') && has_only_margin(line);
  if (is_own) open_->end = line.end();
  return is_own;
}

// NOLINTNEXTLINE(readability-make-member-function-const): every step of the table has one type
bool Locator::has_named_rule(const Line& /*line*/) { return has_named_rule_; }

bool Locator::add_appendix(const Line& /*line*/) {
  if (has_named_rule_) open_->end.reset();
  return has_named_rule_;
}

bool Locator::close_body(const Line& /*line*/) {
  close(*open_->end);
  return true;
}

}  // namespace lifesax::core
