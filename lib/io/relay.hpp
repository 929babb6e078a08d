// A sink for an input of many patterns, which hands each pattern's events to a sink of its own.
#pragma once

#include "base/forwarder.hpp"
#include "core/messages.hpp"

namespace lifesax::io {

// `Self` has these members:
//   begin(start)          a pattern starts
//   pass(handler, event)  one of its events, up to its End
//   conclude(result)      it has ended, with this result
//   take_outside(diagnostic), for one that is in no pattern
template <class Self>
class Relay : public base::Forwarder<Self> {
 public:
  void on_start(const Start& start) final {
    result_ = Result{.offset = start.span.offset};
    self().begin(start);
  }

  void on_format(const Detection& event) final {
    result_->format = event.format;
    self().pass(&Sink::on_format, event);
  }

  void on_diagnostic(const Diagnostic& event) final {
    if (!result_) return self().take_outside(event);
    core::tally(*result_, event.severity);
    self().pass(&Sink::on_diagnostic, event);
  }

  void on_end(const End& event) final {
    if (!result_) return;
    self().pass(&Sink::on_end, event);
    Result result = *result_;
    result_.reset();
    result.status = event.status;
    result.offset = event.span.offset;
    result.stopped = event.status == Status::unsupported;
    self().conclude(result);
  }

 protected:
  // How the pattern that is being read stands, if there is one.
  [[nodiscard]] const std::optional<Result>& open_result() const { return result_; }

 private:
  using base::Forwarder<Self>::self;

  std::optional<Result> result_;
};

}  // namespace lifesax::io
