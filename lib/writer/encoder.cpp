#include "writer/encoder.hpp"

#include "rules/rule.hpp"

namespace lifesax::writer {

std::string without_blanks(std::string_view rule) {
  std::string packed{rule};
  std::erase_if(packed, [](char byte) { return byte <= ' ' || byte > '~'; });
  return packed;
}

std::string WriteContext::rule_as_word(bool (*fits)(const std::string& word)) {
  std::string word = metadata.rule;
  if (!grammar::allows_states(word)) {
    // `B3 / S23` closes up, but a remark after it must not join it.
    word = grammar::read_rule(metadata.rule).text;
    if (word != metadata.rule) losses.insert(Loss::rule);
    std::erase_if(word, [](char byte) { return byte == ' ' || byte == '\t'; });
  }
  if (word.empty() ||
      (word.size() <= max_rule_length && word == without_blanks(word) && fits(word)))
    return word;
  losses.insert(Loss::rule);
  return metadata.masks ? sinks::spell(*metadata.masks) : "";
}

}  // namespace lifesax::writer
