/// A sink that feeds several.
#pragma once

#include <lifesax/filter.hpp>

#include <initializer_list>

namespace lifesax {

/// Hands each event to its sinks in turn. If one stops, the rest get that event and the parse ends.
class LIFESAX_API Tee : public Filter {
 public:
  /// As in `Tee both{summarizer, cells}`. The sinks must outlive the tee.
  Tee(std::initializer_list<std::reference_wrapper<Sink>> sinks = {});

  /// Adds a sink, between events.
  void add(Sink& sink) { Filter::add(sink); }

  void on_row(const Row& row) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;
};

}  // namespace lifesax
