/// A sink that writes each event as a line of text.
#pragma once

#include <lifesax/sink.hpp>

#include <iosfwd>

namespace lifesax {

/// Writes lines like `0x0078+2 7 row -3,-1 ".*"`: offset, length, line number, event, details.
/// The output is printable ASCII; other bytes appear as `\xNN`.
class LIFESAX_API EventLog final : public Sink {
 public:
  /// The stream must outlive the log.
  explicit EventLog(std::ostream& out) : out_{&out} {}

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
  void on_node(const Node& node) override;
  void on_start(const Start& start) override;
  /// Writes one line for the tree, and none for its runs.
  void on_tree(const Tree& tree) override;

 private:
  std::ostream* out_;
};

}  // namespace lifesax
