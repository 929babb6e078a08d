#include "sinks/metadata.hpp"

namespace lifesax::sinks {

std::string digits_of(std::uint16_t mask) {
  std::string digits;
  for (char count = '0'; count <= '8'; ++count) {
    if ((mask >> (count - '0') & 1) != 0) digits += count;
  }
  return digits;
}

std::string spell(Rule::Masks masks) {
  return 'B' + digits_of(masks.birth) + "/S" + digits_of(masks.survival);
}

void Metadata::add(const Description& description) {
  using Kind = Description::Kind;
  if (description.kind == Kind::name || description.kind == Kind::author) {
    std::string& text = description.kind == Kind::name ? name : author;
    if (description.text.empty() || !spend(description.text.size() + 1)) return;
    if (description.first && !text.empty()) text += ' ';
    text += description.text;
  } else if (description.kind == Kind::rule_definition) {
    if (spend(description.text.size() + 1)) {
      (rule_definition += description.text) += description.last ? "\n" : "";
    }
  } else if (description.first || lines.empty()) {
    // Empty lines take memory too.
    constexpr std::size_t cost_of_a_line = 32;
    if (spend(description.text.size() + cost_of_a_line)) lines.emplace_back(description.text);
  } else if (spend(description.text.size())) {
    lines.back() += description.text;
  }
}

void Metadata::set(const Rule& event) {
  masks = event.masks;
  grid = event.grid;
  rule = event.text;
  if (masks) rule.replace(0, rule.find(':'), spell(*masks));
}

bool Metadata::spend(std::size_t bytes) {
  cut = cut || bytes > room_;
  if (!cut) room_ -= bytes;
  return !cut;
}

}  // namespace lifesax::sinks
