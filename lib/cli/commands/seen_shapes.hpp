// The patterns that `convert --unique` has written.
#pragma once

#include "cli/command.hpp"

#include <boost/unordered/unordered_flat_set.hpp>

namespace lifesax::cli {

// Two patterns are repeats if one is the other moved, flipped or turned in a way that is known to
// make no difference under their rule.
class SeenShapes {
 public:
  // The two halves of a fingerprint, and a hash of the rule and of any place that matters.
  using Key = std::array<std::uint64_t, 3>;

  explicit SeenShapes(std::uint64_t max_memory) : max_memory_{max_memory} {}

  // `shaper` has summed up the pattern, with its shape. This and add() throw Failure if there is no
  // memory to tell, since going on would write repeats.
  Key key_of(const Summarizer& shaper, const std::string& rule, const std::string& definition);
  [[nodiscard]] bool contains(const Key& key) const { return seen_.contains(key); }
  void add(const Key& key);

  std::uint64_t repeats = 0;  // that were left out

 private:
  // What may be done to a pattern under one rule, so that it still runs in the same way.
  struct Symmetry {
    explicit Symmetry(const std::string& rule);

    std::string canonical;
    std::optional<BoundedGrid> grid;
    std::vector<Transform> turns;
    bool minds_odd_moves = false;
  };

  std::uint64_t max_memory_;
  boost::unordered_flat_set<Key> seen_;
  // Most patterns have the rule of the one before.
  std::string last_rule_;
  Symmetry symmetry_{last_rule_};
};

}  // namespace lifesax::cli
