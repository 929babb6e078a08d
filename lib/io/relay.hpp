// A sink for an input of many patterns, which hands each pattern's events to a sink of its own.
#pragma once

#include <lifesax/parser.hpp>

namespace lifesax::io {

// `Self` has these members:
//   begin(start)          a pattern starts
//   pass(handler, event)  one of its events, up to its End
//   conclude(result)      it has ended, with this result
//   take_outside(diagnostic), for one that is in no pattern
template <class Self>
class Relay : public Sink {
 public:
  void on_start(const Start& start) final {
    result_ = Result{.offset = start.span.offset};
    self().begin(start);
  }

  void on_format(const Detection& event) final {
    result_->format = event.format;
    self().pass(&Sink::on_format, event);
  }

  void on_version(const Version& event) final { self().pass(&Sink::on_version, event); }
  void on_description(const Description& event) final { self().pass(&Sink::on_description, event); }
  void on_rule(const Rule& event) final { self().pass(&Sink::on_rule, event); }
  void on_header(const Header& event) final { self().pass(&Sink::on_header, event); }
  void on_block(const Block& event) final { self().pass(&Sink::on_block, event); }
  void on_row(const Row& event) final { self().pass(&Sink::on_row, event); }
  void on_run(const Run& event) final { self().pass(&Sink::on_run, event); }
  void on_generation(const Generation& event) final { self().pass(&Sink::on_generation, event); }
  void on_runs(const Runs& event) final { self().pass(&Sink::on_runs, event); }
  void on_node(const Node& event) final { self().pass(&Sink::on_node, event); }
  void on_tree(const Tree& event) final { self().pass(&Sink::on_tree, event); }

  void on_diagnostic(const Diagnostic& event) final {
    if (!result_) return self().take_outside(event);
    result_->notes += event.severity == Severity::note ? 1 : 0;
    result_->damage += event.severity == Severity::damage ? 1 : 0;
    if (event.severity == Severity::damage) result_->status = Status::damaged;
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
  Self& self() { return static_cast<Self&>(*this); }

  std::optional<Result> result_;
};

}  // namespace lifesax::io
