#include "rules/rule.hpp"

#include "rules/grammar.hpp"

namespace lifesax::rules {

using namespace grammar;

namespace {

constexpr std::size_t npos = std::string_view::npos;

// Reads a list such as `2-a34ek`. Hensel's letters pick some arrangements of a count of neighbours,
// and a minus the others. Gives nothing if a count or a letter does not exist.
std::optional<Arrangements> arrangements_in(std::string_view list, unsigned neighbours) {
  Arrangements all{};
  while (!list.empty()) {
    const auto count = static_cast<unsigned>(list.front() - '0');
    std::string_view given = list.substr(1, list.find_first_of("0123456789", 1) - 1);
    list.remove_prefix(1 + given.size());
    if (count > neighbours || given == "-") return std::nullopt;
    const std::string_view letters = letters_for(count, neighbours);
    const bool is_negated = given.empty() || given.starts_with('-');
    unsigned bits = 0;
    for (const char letter : given.substr(given.starts_with('-') ? 1 : 0)) {
      const std::size_t place = letters.find(static_cast<char>(letter | 0x20));
      if (place == npos) return std::nullopt;
      bits |= 1U << place;
    }
    const unsigned every = (1U << std::max<std::size_t>(letters.size(), 1)) - 1;
    // As in Golly, a later part of the list adds its letters, and takes away those after a minus.
    all[count] = static_cast<std::uint16_t>(is_negated ? every & ~bits : all[count] | bits);
  }
  return all;
}

// Gives a bit for each count, unless some count has only a part of its arrangements.
std::optional<std::uint16_t> mask_of(const Arrangements& arrangements, unsigned neighbours) {
  unsigned mask = 0;
  for (unsigned count = 0; count <= neighbours; ++count) {
    const auto included = static_cast<std::size_t>(std::popcount(arrangements[count]));
    if (included != 0 && included < letters_for(count, neighbours).size()) return std::nullopt;
    mask |= included == 0 ? 0 : 1U << count;
  }
  return static_cast<std::uint16_t>(mask);
}

struct RuleReader {
  void on(syntax::BirthFirst, Text born, Text survives, Text neighbourhood) {
    facts.is_malformed = !take_lists(born, survives, neighbourhood);
    if (facts.is_malformed) return;
    const auto birth = mask_of(*facts.births, facts.neighbours);
    const auto survival = mask_of(*facts.survivals, facts.neighbours);
    facts.family = birth && survival ? RuleFamily::totalistic : RuleFamily::non_totalistic;
    facts.states = 2;
    if (facts.neighbours == 8 && !has_letters) facts.masks = {*birth, *survival};
  }

  void on(syntax::SurvivalFirst, Text survives, Text born, Text neighbourhood) {
    on(syntax::BirthFirst{}, born, survives, neighbourhood);
  }

  void on(syntax::BirthsSurvivalsStates, Text born, Text survives, Text states,
          Text neighbourhood) {
    if (!take_states(states.view) || !take_lists(born, survives, neighbourhood)) {
      facts = {};
      return;
    }
    facts.family = RuleFamily::generations;
  }

  void on(syntax::SurvivalsBirthsStates, Text survives, Text born, Text states,
          Text neighbourhood) {
    on(syntax::BirthsSurvivalsStates{}, born, survives, states, neighbourhood);
  }

  void on(syntax::StatesBirthsSurvivals, Text states, Text born, Text survives,
          Text neighbourhood) {
    on(syntax::BirthsSurvivalsStates{}, born, survives, states, neighbourhood);
  }

  void on(syntax::Conway) { on(syntax::BirthFirst{}, {"3"}, {"23"}, {}); }

  void on(syntax::Wolfram, Text number) {
    facts.family = RuleFamily::wolfram;
    facts.states = 2;
    facts.table = number.view;
  }

  void on(syntax::Map, Text base64, Text count) {
    if (!take_states(count.view.empty() ? "2" : count.view.substr(1))) return;
    facts.family = count.view.empty() ? RuleFamily::map : RuleFamily::generations;
    facts.table = base64.view;
    facts.neighbours = base64.view.size() == 86 ? 8 : base64.view.size() == 22 ? 6 : 4;
  }

  void on(syntax::LargerThanLife, Text /*range*/, Text states, Text middle, Text survives,
          Text born, Text neighbourhood) {
    if (!take_states(number_in<unsigned>(states.view) < 2 ? "2" : states.view)) return;
    facts.family = RuleFamily::larger_than_life;
    // Golly takes dots only with a middle, and that only with a neighbourhood.
    facts.needs_respelling = middle.view.empty()
                                 ? survives.view.find('.') != npos || born.view.find('.') != npos
                                 : neighbourhood.view.empty();
  }

  void on(syntax::FiveNumbers, Text /*range*/, Text /*born*/, Text /*survives*/) {
    facts.family = RuleFamily::larger_than_life;
    facts.states = 2;
  }

  template <RuleFamily family>
  void on(syntax::Marked<family>, Text base) {
    facts.family = family;
    facts.states = family == RuleFamily::history ? 7 : family == RuleFamily::super ? 26 : 21;
    facts.base = base.view;
  }

  bool take_states(std::string_view digits) {
    const auto states = number_in<unsigned>(digits);
    if (states >= 2 && states <= 256) facts.states = states;
    return facts.states != 0;
  }

  bool take_lists(Text born, Text survives, Text neighbourhood) {
    const unsigned neighbours = neighbourhood.view.empty()                   ? 8
                                : (neighbourhood.view.front() | 0x20) == 'h' ? 6
                                                                             : 4;
    const auto births = arrangements_in(born.view, neighbours);
    const auto survivals = arrangements_in(survives.view, neighbours);
    if (!births || !survivals) return false;
    facts.neighbours = neighbours;
    facts.births = births;
    facts.survivals = survivals;
    has_letters = !matches(born.view, *digit >> eoi) || !matches(survives.view, *digit >> eoi);
    return true;
  }

  RuleFacts facts;
  bool has_letters = false;
};

struct SuffixReader {
  void on(syntax::Topology, Text name) {
    suffix.grid.topology = static_cast<char>(name.view.front() & ~0x20);
  }

  // A grid that states one side is square.
  void on(syntax::Side, std::uint64_t cells) {
    if (++sides == 1) suffix.grid.width = cells;
    suffix.grid.height = cells;
  }

  void on(syntax::Twist) { suffix.is_twisted[sides - 1] = true; }

  void on(syntax::Shift, Text shift) {
    const auto cells = number_in<std::int64_t>(shift.view.substr(1));
    suffix.shifts[sides - 1] = shift.view.starts_with('-') ? -cells : cells;
  }

  GridSuffix suffix;
  std::size_t sides = 0;
};

// Golly takes a count of states only as bare digits after a second slash, and an underscore for a
// slash only beside Hensel's letters.
bool golly_lacks_spelling(std::string_view name, const RuleReader& reader) {
  if (!reader.facts.births) return reader.facts.needs_respelling;
  if (name.find('_') != npos && (!reader.has_letters || name.find('/') != npos)) return true;
  constexpr auto list = *(any - one_of("/_gG"));
  return reader.facts.family == RuleFamily::generations &&
         !matches(name, list >> syntax::slash >> list >> syntax::slash >> digit);
}

}  // namespace

std::string_view letters_for(unsigned count, unsigned neighbours) {
  constexpr std::array<std::string_view, 5> moore{"", "ce", "aceikn", "aceijknqry",
                                                  "aceijknqrtwyz"};
  if (neighbours == 8) return moore[std::min(count, 8 - count)];
  return neighbours == 6 && count >= 2 && count <= 4 ? "mop" : "";
}

std::optional<RuleFacts> read_base(const RuleFacts& marked) {
  const auto is = [&](std::string_view name) { return matches(marked.base, keyword(name) >> eoi); };
  const RuleFacts base = read_rule(is("life")    ? "B3/S23"
                                   : is("lifeh") ? "B3/S23H"
                                   : is("lifev") ? "B3/S23V"
                                                 : marked.base);
  const bool is_whole = base.text == marked.base || is("life") || is("lifeh") || is("lifev");
  const bool is_known = (base.family != RuleFamily::named && !base.has_marks()) ||
                        matches(base.text, syntax::triangular | syntax::tripod);
  return is_whole && is_known ? std::optional{base} : std::nullopt;
}

RuleFacts read_rule(std::string_view written) {
  RuleReader reader;
  std::string_view remark = written;
  const bool is_of_numbers = consume(remark, syntax::rule_of_numbers >> syntax::word, reader);
  if (!is_of_numbers) consume(remark, syntax::words | syntax::word, reader);
  std::string_view text = written.substr(0, written.size() - remark.size());
  text = text.substr(0, text.find_last_not_of(',') + 1);
  // A remark must not change what the text means, as the `x` of `23/ x` would: writers drop it.
  if (!is_of_numbers) match(text, syntax::rule_of_numbers | syntax::known_name, reader);

  RuleFacts facts = reader.facts;
  const std::size_t colon = text.find(':');
  facts.text = text;
  facts.has_blanks = !is_of_numbers && !matches(text, *(any - space) >> eoi);
  facts.needs_respelling = golly_lacks_spelling(facts.name(), reader);
  if (colon != npos) {
    SuffixReader grid;
    facts.bad_suffix = !match(text.substr(colon), syntax::grid_suffix, grid);
    facts.suffix = grid.suffix;
    if (!facts.bad_suffix && (grid.suffix.grid.width != 0 || grid.suffix.grid.height != 0))
      facts.grid = grid.suffix.grid;
  }
  return facts;
}

}  // namespace lifesax::rules
