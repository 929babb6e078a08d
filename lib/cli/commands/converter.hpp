// The writer behind `convert`, with what that command adds to the library's.
#pragma once

#include "base/forwarder.hpp"
#include "cli/commands/seen_shapes.hpp"

namespace lifesax::cli {

// It writes the rule that --rule gives, notes what a copy could not show of its original, and under
// --unique leaves out a pattern that was seen before.
class Converter : public base::Around<Writer> {
 public:
  // Under --unique, `shaper` must be sent each event before this sink is.
  Converter(const Request& request, std::ostream& out, Format format, const Summarizer* shaper);

  void on_format(const Detection& detection) override;
  void on_description(const Description& description) override;
  void on_diagnostic(const Diagnostic& diagnostic) override;
  void on_rule(const Rule& rule) override;
  void on_end(const End& end) override;

  // These are the format's losses, and the definition of a rule that --rule has replaced.
  [[nodiscard]] std::vector<Loss> all_losses() const;
  [[nodiscard]] bool is_repeat() const { return is_repeat_; }
  // Says what a note has shown of the input that the output will not show, or gives nothing.
  [[nodiscard]] std::string_view what_notes_showed() const { return what_notes_showed_; }
  // These two are about the rule that is written.
  [[nodiscard]] const std::string& rule() const { return rule_; }
  [[nodiscard]] bool has_definition() const { return !definition_.empty(); }

 private:
  const Request& request_;
  const Summarizer* shaper_;
  std::string rule_;
  std::string definition_;
  std::string_view what_notes_showed_;
  bool keeps_definition_ = true;
  bool dropped_definition_ = false;
  bool is_repeat_ = false;
};

}  // namespace lifesax::cli
