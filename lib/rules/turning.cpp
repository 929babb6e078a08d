#include "rules/turning.hpp"

#include "rules/grammar.hpp"
#include "rules/larger_than_life.hpp"

namespace lifesax::rules {

using namespace grammar;

namespace {

// A MAP's table is indexed by a cell and its neighbours in reading order, from the highest bit
// down.
bool map_has_direction(const RuleFacts& facts) {
  // For each place, these give the one that a quarter turn, and then a flip, takes it to.
  using Places = std::array<std::string_view, 2>;
  const Places moves =
      facts.neighbours == 8 ? Places{"258147036", "210543876"} : Places{"30241", "03214"};
  const unsigned places = facts.neighbours + 1;
  for (unsigned cells = 0; cells < 1U << places; ++cells) {
    for (const std::string_view move : moves) {
      unsigned moved_cells = 0;
      for (unsigned place = 0; place < places; ++place) {
        const auto target = static_cast<unsigned>(move[place] - '0');
        moved_cells |= (cells >> (places - 1 - place) & 1) << (places - 1 - target);
      }
      if (facts.map_gives_life(cells) != facts.map_gives_life(moved_cells)) return true;
    }
  }
  return false;
}

// Gives the rule that the live states follow, if the text tells it. Golly's script for opening old
// patterns has these names, which came before the family did.
std::optional<RuleFacts> rule_of_live_states(const RuleFacts& marked) {
  constexpr auto older_investigators =
      std::to_array<std::array<std::string_view, 2>>({{"state", "B3/S23"},
                                                      {"leap", "B2n3/S23-q"},
                                                      {"eight", "B3/S238"},
                                                      {"pedestrian", "B38/S23"},
                                                      {"merry", "B3-eq4ciqt5ky/S2-c3-k4yz5i8"}});
  for (const auto& [name, rule] : older_investigators) {
    if (marked.family == RuleFamily::investigator && matches(marked.base, keyword(name) >> eoi))
      return read_rule(rule);
  }
  return read_base(marked);
}

RuleFacts without_known_marks(const RuleFacts& facts) {
  return facts.has_marks() ? rule_of_live_states(facts).value_or(facts) : facts;
}

// Whether the turned suffix joins the edges as the turned grid does.
bool can_spell_turn(const GridSuffix& suffix, base::Orientation way) {
  // A sphere joins its top edge to its left one, so that corner must stay on its diagonal.
  if (suffix.grid.topology == 'S') return way.negates_x == way.negates_y;
  if (suffix.grid.topology != 'K') return true;
  // Golly shifts a twisted edge of even length one way only, whatever the suffix says.
  const auto is_shifted = [&](std::size_t side, std::uint64_t cells) {
    return suffix.is_twisted[side] && cells != 0 && cells % 2 == 0 &&
           suffix.shifts[side] % static_cast<Wide>(cells) != 0;
  };
  return !(way.negates_x && is_shifted(0, suffix.grid.width)) &&
         !(way.negates_y && is_shifted(1, suffix.grid.height));
}

}  // namespace

bool has_direction(const RuleFacts& facts) {
  const RuleFacts rule = without_known_marks(facts);
  if (rule.neighbours == 6 || rule.family == RuleFamily::wolfram) return true;
  if (rule.family == RuleFamily::larger_than_life) return WideRule{rule}.has_direction();
  if (!rule.table.empty()) return map_has_direction(rule);
  return matches(rule.name(),
                 syntax::triangular | syntax::tripod | syntax::margolus | syntax::partitioned);
}

Tiling tiling_of(const RuleFacts& facts) {
  const RuleFacts rule = without_known_marks(facts);
  if (matches(rule.name(), syntax::margolus)) return Tiling::blocks;
  const bool is_triangular = rule.family == RuleFamily::larger_than_life
                                 ? WideRule{rule}.is_triangular()
                                 : matches(rule.name(), syntax::triangular);
  return is_triangular ? Tiling::triangles : Tiling::squares;
}

TurnedRule with_grid_turned(const RuleFacts& facts, base::Orientation way) {
  if (!facts.grid) return {std::string{facts.text}};
  GridSuffix suffix = facts.suffix;
  // Golly twists a Klein bottle's height unless told otherwise.
  if (suffix.grid.topology == 'K' && !suffix.is_twisted[0]) suffix.is_twisted[1] = true;
  if (way.swaps_axes) {
    std::swap(suffix.grid.width, suffix.grid.height);
    std::swap(suffix.is_twisted[0], suffix.is_twisted[1]);
    std::swap(suffix.shifts[0], suffix.shifts[1]);
  }
  // A shift along one axis is taken on crossing the other, so negating either reverses it.
  if (suffix.grid.topology == 'T' && way.negates_x != way.negates_y) {
    for (std::int64_t& shift : suffix.shifts) shift = -shift;
  }
  const std::string turned = spell_grid(suffix);
  return {turned == spell_grid(facts.suffix) ? std::string{facts.text}
                                             : std::string{facts.name()} + turned,
          can_spell_turn(suffix, way)};
}

std::string without_marks(const RuleFacts& facts) {
  return std::string{without_known_marks(facts).name()}.append(facts.written_suffix());
}

}  // namespace lifesax::rules
