#include "writer/encoder.hpp"

#include "rules/rule.hpp"
#include "writer/text.hpp"

#include <algorithm>

namespace lifesax::writer {
std::string without_blanks(std::string_view rule) {
  std::string packed{rule};
  std::erase_if(packed, [](char byte) { return byte <= ' ' || byte > '~'; });
  return packed;
}

void WriteContext::list(const Tree& tree, const std::function<void(const Runs&)>& visit) {
  const bool is_listed = tree.for_each_batch([&](const Runs& runs) {
    visit(runs);
    return true;
  });
  if (!is_listed) has_unlisted_tree = true;
}

std::string WriteContext::rule_as_word(bool (*fits)(const std::string& word)) {
  const rules::RuleFacts facts = rules::read_rule(metadata.rule);
  std::string word{facts.text};
  if (word != metadata.rule) losses.insert(Loss::rule);
  if (facts.needs_respelling) word = describe_rule(word).canonical;
  // `B3 / S23` closes up, but a name keeps its blanks.
  if (!facts.has_blanks) std::erase_if(word, [](char byte) { return byte == ' ' || byte == '\t'; });
  // A reader would take a backslash for an escape.
  const bool is_plain =
      std::all_of(word.begin(), word.end(), [](char byte) { return byte >= ' ' && byte <= '~'; }) &&
      word.find("\\*") == std::string::npos && word.find("\\$") == std::string::npos;
  if (word.empty() ||
      (word.size() <= max_rule_length && is_plain && fits(word) && !ends_in_break(word)))
    return word;
  losses.insert(Loss::rule);
  return metadata.masks ? sinks::spell(*metadata.masks) : "";
}

}  // namespace lifesax::writer
