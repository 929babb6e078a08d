// Holds every event against the bytes that it points at.
#pragma once

#include "support/harness.hpp"

namespace lifesax::fuzz {

class Auditor : public Sink {
 public:
  explicit Auditor(std::string_view input);

  void on_format(const Detection& event) override;
  void on_version(const Version& event) override;
  void on_description(const Description& event) override;
  void on_rule(const Rule& event) override;
  void on_header(const Header& event) override { see(event.span); }
  void on_block(const Block& event) override { see(event.span); }
  void on_row(const Row& event) override;
  void on_run(const Run& event) override;
  void on_diagnostic(const Diagnostic& event) override;
  void on_end(const End& event) override;
  void on_generation(const Generation& event) override;
  void on_node(const Node& event) override;
  void on_tree(const Tree& event) override;

 private:
  void see(Span span);
  void cover(Span span);
  [[nodiscard]] bool was_held_back(Span span) const;
  void account_for_every_byte() const;
  [[nodiscard]] std::string_view bytes(Span span) const {
    return input_.substr(span.offset, span.length);
  }

  std::string_view input_;
  std::vector<std::size_t> line_starts_;
  std::string covered_;  // for each byte, whether an event holds it
  bool is_unwrapped_;
  std::optional<Format> format_;
  std::uint64_t format_offset_ = 0;
  std::uint64_t rule_end_ = 0;
  std::uint64_t margin_ = 0;  // the size of what the wrapping puts before a line
  std::uint64_t latest_ = 0;
  std::vector<Node> nodes_;
  bool has_rows_ = false;
  bool damaged_ = false;
  bool ended_ = false;
};

}  // namespace lifesax::fuzz
