#include "rules/turning.hpp"

namespace lifesax::grammar {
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

// The letters are those of the hexagonal, asterisk, tripod and triangular neighbourhoods.
bool has_skew_neighbourhood(std::string_view name) {
  const std::string_view last = name.substr(name.rfind(',') + 1);
  return last.size() == 2 && (last[0] | 0x20) == 'n' && last.find_first_of("HA3Lhal") == 1;
}

std::string_view name_in(const RuleFacts& facts) {
  return facts.text.substr(0, facts.text.find(':'));
}

bool of_live_states_has_direction(const RuleFacts& facts) {
  if (facts.neighbours == 6 || facts.family == RuleFamily::wolfram) return true;
  if (facts.family == RuleFamily::larger_than_life) return has_skew_neighbourhood(name_in(facts));
  return !facts.table.empty() && map_has_direction(facts);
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
  return of_live_states_has_direction(facts.has_marks() ? read_rule(facts.base) : facts);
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
                                             : std::string{name_in(facts)} + turned,
          can_spell_turn(suffix, way)};
}

std::string without_marks(const RuleFacts& facts) {
  // StateInvestigator is the one name of its family that does not start with its rule.
  const bool is_conway =
      facts.family == RuleFamily::investigator && (facts.base == "State" || facts.base == "state");
  return std::string{is_conway ? "B3/S23" : facts.base} +
         std::string{facts.text.substr(name_in(facts).size())};
}

}  // namespace lifesax::grammar
