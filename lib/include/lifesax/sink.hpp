/// The interface that receives events.
#pragma once

#include <lifesax/diagnostic.hpp>
#include <lifesax/events.hpp>

namespace lifesax {

namespace stream {
class Emitter;
}

/// Receives events in file order, on the thread that feeds the parser. Override what you need.
/// An exception from a sink ends the parse and passes through to the caller.
class LIFESAX_API Sink {
 public:
  virtual ~Sink() = default;

  virtual void on_format(const Detection& /*detection*/) {}
  virtual void on_version(const Version& /*version*/) {}
  virtual void on_description(const Description& /*description*/) {}
  virtual void on_rule(const Rule& /*rule*/) {}
  virtual void on_header(const Header& /*header*/) {}
  virtual void on_block(const Block& /*block*/) {}
  /// Unless overridden, hands each stretch of live cells to on_run.
  virtual void on_row(const Row& row);
  /// Overriding this alone gives every live cell of every format. A file may repeat a cell.
  virtual void on_run(const Run& /*run*/) {}
  virtual void on_diagnostic(const Diagnostic& /*diagnostic*/) {}
  virtual void on_end(const End& /*end*/) {}
  virtual void on_generation(const Generation& /*generation*/) {}

 protected:
  /// Ends the parse: the current event is the last. A new parser makes the sink listen again.
  void stop() noexcept { stopped_ = true; }

 private:
  friend class stream::Emitter;
  friend class Tee;

  bool stopped_ = false;
};

}  // namespace lifesax
