/// A sink that passes events on to another.
#pragma once

#include <lifesax/sink.hpp>

#include <concepts>
#include <functional>
#include <vector>

namespace lifesax {

/// Derive from this to change or drop events: override a handler, and call Filter's own with what
/// should go on. Every cell of every format comes through on_run, and reaches the next sink as a
/// run. If the next sink stops or skips a pattern, so does the filter.
class LIFESAX_API Filter : public Sink {
 public:
  /// The next sink must outlive the filter.
  explicit Filter(Sink& next) { add(next); }
  /// The next sink may be a filter too, as in `Filter first{crop}`, which would otherwise make a
  /// copy that bypasses the crop. Only a filter of this very class, which changes nothing, is
  /// copied.
  template <class Next>
  requires std::derived_from<Next, Filter> && std::convertible_to<Next&, Sink&>
  explicit Filter(Next& next) {
    if (static_cast<const Sink&>(next).dynamic_class() == dynamic_class()) {
      *this = next;
    } else {
      add(next);
    }
  }

  void on_format(const Detection& detection) override { pass(&Sink::on_format, detection); }
  void on_version(const Version& version) override { pass(&Sink::on_version, version); }
  void on_description(const Description& description) override {
    pass(&Sink::on_description, description);
  }
  void on_rule(const Rule& rule) override { pass(&Sink::on_rule, rule); }
  void on_header(const Header& header) override { pass(&Sink::on_header, header); }
  void on_block(const Block& block) override { pass(&Sink::on_block, block); }
  void on_run(const Run& run) override { pass(&Sink::on_run, run); }
  void on_diagnostic(const Diagnostic& diagnostic) override {
    pass(&Sink::on_diagnostic, diagnostic);
  }
  void on_end(const End& end) override { pass(&Sink::on_end, end); }
  void on_generation(const Generation& generation) override {
    pass(&Sink::on_generation, generation);
  }
  void on_node(const Node& node) override { pass(&Sink::on_node, node); }
  void on_start(const Start& start) override { pass(&Sink::on_start, start); }

 protected:
  /// Gives any event to the next sink as it is, as in `pass(&Sink::on_row, row)`.
  template <class Event>
  void pass(void (Sink::*handler)(const Event&), const Event& event) {
    for (Sink& next : sinks_) {
      (next.*handler)(event);
      take_stop_from(next);
    }
  }

 private:
  friend class Tee;
  friend class Transformer;

  Filter() = default;
  void add(Sink& next);
  [[nodiscard]] bool all_take_cells_in_bulk() const noexcept;
  void take_stop_from(Sink& next) noexcept;
  [[nodiscard]] bool ends_parse() const noexcept { return stopped_ && !only_skips_; }

  std::vector<std::reference_wrapper<Sink>> sinks_;
  bool next_has_stopped_ = false;  // It outlasts a skip, for a filter that holds events back.
};

}  // namespace lifesax
