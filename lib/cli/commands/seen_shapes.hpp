// The shapes and rules of the patterns that `convert --unique` has written.
#pragma once

#include "cli/command.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

namespace lifesax::cli {

class SeenShapes {
 public:
  explicit SeenShapes(std::uint64_t max_memory) : max_memory_{max_memory} {}

  // Gives whether no pattern before had this shape under this rule. It throws Failure if there is
  // no memory to tell, since going on would write repeats.
  bool add(const std::string& shape, const std::string& rule);

 private:
  // The two halves of a shape, and a hash of the rule's one spelling.
  using Key = std::array<std::uint64_t, 3>;

  std::uint64_t max_memory_;
  boost::unordered_flat_set<Key> seen_;
};

}  // namespace lifesax::cli
