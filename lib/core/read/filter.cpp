// The part of a Filter that needs the parser which is calling it.
#include "core/read/input_parser.hpp"

#include <lifesax/filter.hpp>

#include <utility>

namespace lifesax {

void Filter::on_start(const Start& start) {
  next_has_stopped_ = false;
  pass(&Sink::on_start, start);
}

void Filter::on_format(const Detection& detection) {
  next_has_stopped_ = false;
  pass(&Sink::on_format, detection);
}

// The filter may have found damage while it handled this very End, or the next sink may have
// stopped at what the filter sent meanwhile.
void Filter::on_end(const End& end) {
  if (next_has_stopped_ && stopped_ && !only_skips_) return;
  End amended = end;
  if (parser_ != nullptr) amended.status = std::max(end.status, parser_->status_by_filters());
  pass(&Sink::on_end, amended);
}

void Filter::report(Code code, Span span, std::string_view message) {
  if (message.empty()) message = core::message_for(code);
  Diagnostic diagnostic{span, 1, code, core::severity_of(code), message, {}, span.offset};
  if (parser_ != nullptr) parser_->adopt(diagnostic);
  pass(&Sink::on_diagnostic, diagnostic);
  if (diagnostic.severity == Severity::fatal) skip_pattern();
}

void Filter::take_stop_from(Sink& next) noexcept {
  next_has_stopped_ = true;
  stopped_in_batch_at_ = std::exchange(next.stopped_in_batch_at_, 0);
  next.only_skips_ ? skip_pattern() : stop();
}

}  // namespace lifesax
