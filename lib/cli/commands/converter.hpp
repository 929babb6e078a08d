// The writer behind `convert`, with what that command adds to the library's.
#pragma once

#include "cli/output/output_file.hpp"

namespace lifesax::cli {

// It keeps a file's control bytes from a terminal, writes the rule that --rule gives, and under
// --unique leaves out a pattern that was seen before.
class Converter : public Writer {
 public:
  // Under --unique, `shaper` must be sent each event before this sink is.
  Converter(const Request& request, OutputFile& out, Format format, const Summarizer* shaper);

  void on_format(const Detection& detection) override;
  void on_description(const Description& description) override;
  void on_diagnostic(const Diagnostic& diagnostic) override;
  void on_rule(const Rule& rule) override;
  void on_tree(const Tree& tree) override;
  void on_end(const End& end) override;

  // These are the format's losses, and the definition of a rule that --rule has replaced.
  [[nodiscard]] std::vector<Loss> all_losses() const;
  [[nodiscard]] bool is_repeat() const { return is_repeat_; }
  [[nodiscard]] bool has_unread_part() const { return has_unread_part_; }
  // The rule that is written.
  [[nodiscard]] const std::string& rule() const { return rule_; }

 private:
  void look_for_repeat();

  const Request& request_;
  const Summarizer* shaper_;  // until it has been asked
  bool to_terminal_;
  std::string rule_;
  bool keeps_definition_ = true;
  bool dropped_definition_ = false;
  bool has_unread_part_ = false;
  bool is_repeat_ = false;
};

}  // namespace lifesax::cli
