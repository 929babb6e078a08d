#include "cli/commands/seen_shapes.hpp"

#include "base/motion.hpp"
#include "cli/commands/comparison.hpp"

#include <boost/container_hash/hash.hpp>

namespace lifesax::cli {
namespace {

[[noreturn]] void refuse_for_memory() {
  throw Failure{"--unique needs more memory than the limit; raise it with --max-memory"};
}

bool changes_nothing_under(const std::string& canonical, const Transform& transform) {
  const Summary after = transform::rule_after(transform, canonical);
  return after.diagnostics.empty() && rule_to_compare(after.rule) == canonical;
}

}  // namespace

std::uint64_t Request::repeats_left_out() const { return unique ? unique->repeats : 0; }

SeenShapes::Symmetry::Symmetry(const std::string& rule)
    : canonical{rule_to_compare(rule)}, grid{describe_rule(rule).grid}, turns{Transform{}} {
  minds_odd_moves = !changes_nothing_under(canonical, {.move = {1, 0}});
  // A rule that is only a name may have a direction, as von Neumann's and Langton's do.
  const RuleDescription live =
      describe_rule(transform::rule_after({.live_only = true}, canonical).rule);
  if (live.family == RuleFamily::named || !live.is_alive(2)) return;
  std::copy_if(simplest_turns.begin(), simplest_turns.end(), std::back_inserter(turns),
               [&](const Transform& turn) { return changes_nothing_under(canonical, turn); });
}

SeenShapes::Key SeenShapes::key_of(const Summarizer& shaper, const std::string& rule,
                                   const std::string& definition) {
  if (rule != last_rule_) symmetry_ = Symmetry{last_rule_ = rule};
  const Summary summary = shaper.summary();
  if (summary.shape.empty()) refuse_for_memory();
  const auto key_for = [&](const std::string& fingerprint, Point place) {
    return Key{std::stoull(fingerprint.substr(0, 16), nullptr, 16),
               std::stoull(fingerprint.substr(16), nullptr, 16),
               boost::hash_value(std::tie(symmetry_.canonical, definition, place.x, place.y))};
  };
  // A torus is the same everywhere, but on any other grid a pattern meets the edges by its place.
  const bool minds_place = symmetry_.grid && symmetry_.grid->topology != 'T';
  if (!minds_place && symmetry_.turns.size() > simplest_turns.size())
    return key_for(summary.shape, {});

  const Point shift = summary.grid_shift.value_or(Point{});
  const base::WideBox box = base::Motion{{}, {shift.x, shift.y}}.apply(summary.box.value_or(Box{}));
  const std::int64_t bits = minds_place ? -1 : symmetry_.minds_odd_moves ? 1 : 0;
  std::vector<Key> keys;
  for (const Transform& turn : symmetry_.turns) {
    const auto [x, y] = base::Motion::of(turn, symmetry_.grid).apply(box).low;
    keys.push_back(
        key_for(shaper.turned_fingerprint(turn.flip, turn.turn),
                {static_cast<std::int64_t>(x) & bits, static_cast<std::int64_t>(y) & bits}));
  }
  return *std::min_element(keys.begin(), keys.end());
}

void SeenShapes::add(const Key& key) {
  // A full table is copied to one of twice its size, and each slot has a byte beside its key.
  const std::uint64_t bytes_while_growing = 3 * seen_.bucket_count() * (sizeof(Key) + 1);
  if (seen_.size() == seen_.max_load() && bytes_while_growing > max_memory_) refuse_for_memory();
  seen_.insert(key);
}

}  // namespace lifesax::cli
