// Sinks that hand every event on whole. They are for the library's own front ends, where a Filter's
// loop and checks would slow each row down. They pass no stop back.
#pragma once

#include <lifesax/sink.hpp>

#include <utility>

namespace lifesax::base {

// Gives each event to `Self::pass(handler, event)`.
template <class Self>
class Forwarder : public Sink {
 public:
  void on_start(const Start& event) override { self().pass(&Sink::on_start, event); }
  void on_format(const Detection& event) override { self().pass(&Sink::on_format, event); }
  void on_version(const Version& event) override { self().pass(&Sink::on_version, event); }
  void on_description(const Description& event) override {
    self().pass(&Sink::on_description, event);
  }
  void on_rule(const Rule& event) override { self().pass(&Sink::on_rule, event); }
  void on_generation(const Generation& event) override { self().pass(&Sink::on_generation, event); }
  void on_header(const Header& event) override { self().pass(&Sink::on_header, event); }
  void on_block(const Block& event) override { self().pass(&Sink::on_block, event); }
  void on_row(const Row& event) override { self().pass(&Sink::on_row, event); }
  void on_run(const Run& event) override { self().pass(&Sink::on_run, event); }
  void on_runs(const Runs& event) override { self().pass(&Sink::on_runs, event); }
  void on_node(const Node& event) override { self().pass(&Sink::on_node, event); }
  void on_tree(const Tree& event) override { self().pass(&Sink::on_tree, event); }
  void on_diagnostic(const Diagnostic& event) override { self().pass(&Sink::on_diagnostic, event); }
  void on_end(const End& event) override { self().pass(&Sink::on_end, event); }

 protected:
  Self& self() { return static_cast<Self&>(*this); }
};

// Holds one of the library's sinks, so that a derived class can step in before some of its events.
template <class Inner>
class Around : public Forwarder<Around<Inner>> {
 public:
  template <class... Arguments>
  explicit Around(Arguments&&... arguments) : inner{std::forward<Arguments>(arguments)...} {}

  template <class Event>
  void pass(void (Sink::*handler)(const Event&), const Event& event) {
    (inner.*handler)(event);
  }

  // These come by the million, and a direct call spares each a look into a table of functions.
  void on_row(const Row& row) override { inner.on_row(row); }
  void on_run(const Run& run) override { inner.on_run(run); }

  Inner inner;
};

}  // namespace lifesax::base
