/// A sink that feeds several.
#pragma once

#include <lifesax/sink.hpp>

#include <functional>
#include <initializer_list>
#include <vector>

namespace lifesax {

/// Hands each event to its sinks in turn. If one stops, the rest get that event and the parse ends.
class LIFESAX_API Tee : public Sink {
 public:
  /// As in `Tee both{summarizer, cells}`. The sinks must outlive the tee.
  Tee(std::initializer_list<std::reference_wrapper<Sink>> sinks = {});

  /// Adds a sink, between events.
  void add(Sink& sink);

  void on_format(const Detection& detection) override;
  void on_version(const Version& version) override;
  void on_description(const Description& description) override;
  void on_rule(const Rule& rule) override;
  void on_header(const Header& header) override;
  void on_block(const Block& block) override;
  void on_row(const Row& row) override;
  void on_run(const Run& run) override;
  void on_diagnostic(const Diagnostic& diagnostic) override;
  void on_end(const End& end) override;
  void on_generation(const Generation& generation) override;

 private:
  template <class Event>
  void forward(void (Sink::*handler)(const Event&), const Event& event);

  std::vector<std::reference_wrapper<Sink>> sinks_;
};

}  // namespace lifesax
