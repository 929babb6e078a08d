#include "rules/rule.hpp"

#include "grammar/grammar.hpp"

#include <boost/spirit/home/x3/numeric/uint.hpp>

namespace lifesax::grammar {
namespace {

struct BirthFirst {};     // (Text births, Text survivals, Text neighbourhood)
struct SurvivalFirst {};  // (Text survivals, Text births, Text neighbourhood)
struct Conway {};
struct Lookup {};    // a MAP, or Wolfram's number of a rule in one dimension
struct Topology {};  // (Text)
struct Side {};      // (std::uint64_t): the width, and then any height

// This takes any digits and letters, so that a slip in them is still seen as births and survivals.
constexpr auto neighbour_letter = one_of("acdefgijklmnopqrtuwxyz-");
constexpr auto counts = text(*(digit >> *neighbour_letter));
constexpr auto no_counts = text(x3::eps);
constexpr auto birth = keyword("b") >> counts;
constexpr auto survival = keyword("s") >> counts;
constexpr auto slash = indent >> (lit('/') | '_') >> indent;
constexpr auto divider = slash | indent;
constexpr auto end_of_word = -lit(',') >> (eoi | gap);
constexpr auto end_of_name = &(':' | end_of_word);
constexpr auto neighbourhood = text(-one_of("HhVv")) >> end_of_name;

constexpr auto two_state_rule =
    (birth >> divider >> survival >> neighbourhood)[emit<BirthFirst>]       //
    | (birth >> slash >> counts >> neighbourhood)[emit<BirthFirst>]         //
    | (birth >> no_counts >> neighbourhood)[emit<BirthFirst>]               //
    | (counts >> slash >> survival >> neighbourhood)[emit<BirthFirst>]      //
    | (survival >> divider >> birth >> neighbourhood)[emit<SurvivalFirst>]  //
    | (-keyword("s") >> counts >> slash >> -keyword("b") >> counts >>
       neighbourhood)[emit<SurvivalFirst>]                   //
    | (keyword("life") >> end_of_name)[emit<Conway>]         //
    | (keyword("w") >> +digit >> end_of_name)[emit<Lookup>]  //
    | ("MAP" >> +(letter | digit | '+' | '/') >> -lit("==") >> end_of_name)[emit<Lookup>];

// Hensel's letters pick some arrangements of each count of neighbours, and a minus the others.
constexpr auto arrangements(std::string_view counts_with_them, std::string_view letters) {
  return one_of(counts_with_them) >> -(-lit('-') >> +one_of(letters));
}

constexpr auto totalistic = *one_of("012345678") >> eoi;
constexpr auto isotropic =
    *(one_of("08") | arrangements("17", "ce") | arrangements("26", "cekain") |
      arrangements("35", "cekainyqjr") | arrangements("4", "cekainyqjrtwz")) >>
    eoi;
constexpr auto hexagonal = *(one_of("0156") | arrangements("234", "omp")) >> eoi;
constexpr auto von_neumann = *one_of("01234") >> eoi;

// A `*` marks the twisted edges of a Klein bottle, and a signed number shifts a pair of edges.
constexpr auto side = x3::uint64[emit<Side>] >> -lit('*') >> -(one_of("+-") >> +digit);
constexpr auto grid_suffix = ':' >> text(one_of("PTKCSptkcs"))[emit<Topology>] >> side >>
                             -(',' >> -side) >> eoi;

constexpr auto word = *(any - end_of_word);
constexpr auto marks = (keyword("history") | keyword("super")) >> &(eoi | ':');
constexpr auto marked_rule = text(+(any - marks - ':')) >> marks;

std::uint16_t mask_of(Text digits) {
  unsigned mask = 0;
  for (const char count : digits.view) mask |= 1U << (count - '0');
  return static_cast<std::uint16_t>(mask);
}

struct RuleReader {
  using Family = RuleFacts::Family;

  void on(BirthFirst, Text born, Text survives, Text neighbours) {
    const auto both = [&](const auto& rule) {
      return matches(born.view, rule) && matches(survives.view, rule);
    };
    const bool sound = neighbours.view.empty()                  ? both(isotropic)
                       : matches(neighbours.view, one_of("Hh")) ? both(hexagonal)
                                                                : both(von_neumann);
    facts.family = sound ? Family::two_states : Family::malformed;
    if (neighbours.view.empty() && both(totalistic))
      facts.masks = {mask_of(born), mask_of(survives)};
  }

  void on(SurvivalFirst, Text survives, Text born, Text neighbours) {
    on(BirthFirst{}, born, survives, neighbours);
  }

  void on(Conway) { on(BirthFirst{}, {"3"}, {"23"}, {}); }
  void on(Lookup) { facts.family = Family::two_states; }

  RuleFacts facts;
};

struct GridReader {
  void on(Topology, Text name) { grid.topology = static_cast<char>(name.view.front() & ~0x20); }

  // A grid that states one side is square.
  void on(Side, std::uint64_t cells) {
    if (++sides == 1) grid.width = cells;
    grid.height = cells;
  }

  BoundedGrid grid;
  int sides = 0;
};

}  // namespace

RuleFacts read_rule(std::string_view written) {
  RuleReader reader;
  std::string_view remark = written;
  consume(remark, -two_state_rule >> word, reader);
  RuleFacts& facts = reader.facts;
  facts.text = written.substr(0, written.size() - remark.size());
  // A remark must not change what the text means, as the `x` of `23/ x` would: writers drop it.
  if (facts.family == RuleFacts::Family::named) match(facts.text, two_state_rule, reader);

  if (const std::size_t colon = facts.text.find(':'); colon != std::string_view::npos) {
    GridReader suffix;
    facts.bad_suffix = !match(facts.text.substr(colon), grid_suffix, suffix);
    if (!facts.bad_suffix && (suffix.grid.width != 0 || suffix.grid.height != 0)) {
      facts.grid = suffix.grid;
    }
  }
  return facts;
}

std::optional<std::string_view> base_of_marked_rule(std::string_view written) {
  Text base;
  return matches(written, marked_rule, base) ? std::optional{base.view} : std::nullopt;
}

}  // namespace lifesax::grammar
