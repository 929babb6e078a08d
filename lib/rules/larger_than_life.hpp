// The parts of a rule whose neighbourhood has a range, in the notation of Larger than Life, of
// HROT, or of five numbers.
#pragma once

#include "rules/rule.hpp"

#include <vector>

namespace lifesax::rules {

struct WideRule {
  // The least and the most live neighbours.
  using Counts = std::pair<std::uint64_t, std::uint64_t>;

  // The facts must be of this family.
  explicit WideRule(const RuleFacts& facts);

  // Gives the rule as Golly writes it, without any grid.
  [[nodiscard]] std::string spell() const;
  [[nodiscard]] bool has_direction() const;
  [[nodiscard]] bool is_triangular() const;
  [[nodiscard]] bool is_valid_in_golly() const;

  std::uint64_t range = 0;
  unsigned states = 2;
  std::optional<unsigned> middle;  // It is 1 if a cell counts itself. HROT does not say.
  std::vector<Counts> survivals;   // These two are in order, and those that touch are joined.
  std::vector<Counts> births;
  std::string neighbourhood = "M";  // what follows the `N`, in capitals
};

}  // namespace lifesax::rules
