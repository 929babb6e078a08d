// The words that come with a pattern, gathered from events up to a limit.
#pragma once

#include <lifesax/events.hpp>

#include <string>
#include <vector>

namespace lifesax::sinks {

// "23" for bits 2 and 3.
std::string digits_of(std::uint16_t mask);
// Spells a rule as in "B3/S23".
std::string spell(Rule::Masks masks);

class Metadata {
 public:
  explicit Metadata(std::size_t max_text) : room_{max_text} {}

  void add(const Description& description);
  void set(const Rule& event);

  std::string name;
  std::string author;
  std::vector<std::string> lines;
  std::string rule;  // spelled in full if it has masks, then any suffix
  std::optional<Rule::Masks> masks;
  std::optional<BoundedGrid> grid;
  std::string generation;
  std::string rule_definition;  // lines that each end in '\n'
  bool cut = false;

 private:
  bool spend(std::size_t bytes);

  std::size_t room_;
};

}  // namespace lifesax::sinks
