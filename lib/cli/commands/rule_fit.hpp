// Tells whether a pattern fits the rule that --rule gives it.
#pragma once

#include "sinks/extent.hpp"

#include <lifesax/rule.hpp>

namespace lifesax::cli {

class RuleFit final : public Sink {
 public:
  explicit RuleFit(const std::string& rule) : rule_{describe_rule(rule)} {}

  void on_format(const Detection& detection) override { format_ = detection.format; }
  void on_run(const Run& run) override;
  void on_runs(const Runs& runs) override;
  void on_tree(const Tree& tree) override;

  // Gives a sentence for each way in which it does not.
  [[nodiscard]] std::vector<std::string_view> misfits() const;

 private:
  [[nodiscard]] bool has_state(std::uint32_t state) const {
    return state < rule_.states.value_or(256);
  }

  RuleDescription rule_;
  std::optional<Format> format_;
  sinks::Extent extent_;
  bool lacks_state_ = false;
};

}  // namespace lifesax::cli
