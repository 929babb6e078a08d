/// A sink that feeds several.
#pragma once

#include <lifesax/filter.hpp>

#include <initializer_list>

namespace lifesax {

/// Hands each event to its sinks in turn, and a row, a batch or a tree whole. If one sink stops,
/// the rest get that event and the parse ends.
class Tee final : public Filter {
 public:
  /// As in `Tee both{summarizer, cells}`. The sinks must outlive the tee.
  Tee(std::initializer_list<std::reference_wrapper<Sink>> sinks = {}) { sinks_ = sinks; }

  /// Adds a sink, between events.
  void add(Sink& sink) { sinks_.emplace_back(sink); }

  void on_row(const Row& row) override { pass(&Sink::on_row, row); }
  void on_runs(const Runs& runs) override { pass(&Sink::on_runs, runs); }
  void on_tree(const Tree& tree) override { pass(&Sink::on_tree, tree); }
};

}  // namespace lifesax
