#include "cli/commands/converter.hpp"

#include "cli/commands/seen_shapes.hpp"
#include "cli/output/terminal.hpp"

namespace lifesax::cli {
namespace {

WriterOptions noting_damage(WriterOptions options) {
  options.note_damage = true;
  return options;
}

std::string_view without_grid(std::string_view rule) { return rule.substr(0, rule.find(':')); }

}  // namespace

Converter::Converter(const Request& request, OutputFile& out, Format format,
                     const Summarizer* shaper)
    : Writer{out.stream(), format, noting_damage(request.writing)},
      request_{request},
      shaper_{shaper},
      to_terminal_{out.is_terminal()},
      rule_{request.rule} {}

void Converter::on_format(const Detection& detection) {
  Writer::on_format(detection);
  if (!request_.rule.empty()) Writer::on_rule({{}, request_.rule, std::nullopt});
}

void Converter::on_description(const Description& description) {
  if (description.kind == Description::Kind::rule_definition && !keeps_definition_) {
    dropped_definition_ = true;
    return;
  }
  if (!to_terminal_) return Writer::on_description(description);
  const std::string text = printable(description.text);
  Description shown = description;
  shown.text = text;
  Writer::on_description(shown);
}

void Converter::on_diagnostic(const Diagnostic& diagnostic) {
  Writer::on_diagnostic(diagnostic);
  const Code code = diagnostic.code;
  has_unread_part_ = has_unread_part_ || code == Code::second_pattern ||
                     code == Code::trailing_bytes || code == Code::unused_node;
}

void Converter::on_rule(const Rule& rule) {
  if (request_.rule.empty()) {
    Writer::on_rule(rule);
    rule_ = rule.text;
    return;
  }
  keeps_definition_ = without_grid(rule.text) == without_grid(rule_);
}

// A writer starts on its output at a tree, and otherwise at the end.
void Converter::on_tree(const Tree& tree) {
  look_for_repeat();
  if (!is_repeat_) Writer::on_tree(tree);
}

void Converter::on_end(const End& end) {
  if (end.status != Status::unsupported) look_for_repeat();
  if (!is_repeat_) Writer::on_end(end);
}

std::vector<Loss> Converter::all_losses() const {
  std::vector<Loss> all = losses();
  if (dropped_definition_) all.push_back(Loss::rule_definition);
  return all;
}

void Converter::look_for_repeat() {
  if (const Summarizer* const shaper = std::exchange(shaper_, nullptr))
    is_repeat_ = !request_.unique->add(shaper->summary().shape, rule_);
}

}  // namespace lifesax::cli
