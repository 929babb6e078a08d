#include "rules/larger_than_life.hpp"

#include "rules/grammar.hpp"

#include <numeric>

namespace lifesax::rules {

using namespace grammar;

namespace {

using Counts = WideRule::Counts;

constexpr std::uint64_t widest_range = 500;
constexpr std::string_view hex_digits = "0123456789ABCDEF";

Counts counts_in(std::string_view text) {
  return {number_in<std::uint64_t>(text),
          number_in<std::uint64_t>(text.substr(text.find_last_of(".-,") + 1))};
}

// Reads a list such as `7-9,2,3`. Counts that run backwards are kept as they are.
std::vector<Counts> list_in(std::string_view text) {
  std::vector<Counts> all;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(',', start), text.size());
    all.push_back(counts_in(text.substr(start, end - start)));
  }
  std::sort(all.begin(), all.end());
  std::vector<Counts> joined;
  for (const auto& [least, most] : all) {
    const bool touches = !joined.empty() && least <= most &&
                         joined.back().first <= joined.back().second &&
                         least - std::min<std::uint64_t>(least, 1) <= joined.back().second;
    if (touches) {
      joined.back().second = std::max(joined.back().second, most);
    } else {
      joined.emplace_back(least, most);
    }
  }
  return joined;
}

struct PartReader {
  void on(syntax::LargerThanLife, Text range, Text /*states*/, Text middle, Text survives,
          Text born, Text neighbourhood) {
    rule.range = number_in<std::uint64_t>(range.view);
    if (!middle.view.empty()) rule.middle = number_in<unsigned>(middle.view);
    rule.survivals = list_in(survives.view);
    rule.births = list_in(born.view);
    if (!neighbourhood.view.empty()) rule.neighbourhood = neighbourhood.view.substr(2);
    for (char& byte : rule.neighbourhood)
      byte = static_cast<char>(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
  }

  void on(syntax::FiveNumbers, Text range, Text born, Text survives) {
    rule.range = number_in<std::uint64_t>(range.view);
    rule.middle = 1;
    rule.survivals = {counts_in(survives.view)};
    rule.births = {counts_in(born.view)};
  }

  WideRule& rule;
};

// A neighbourhood that the rule spells out: `@` and a bit for each cell but the middle one, or `W`
// and one or two digits for each cell, and then perhaps a digit for each state.
struct Weights {
  std::vector<int> of_cells;  // in reading order, or none if they do not fit the range
  int heaviest_state = 1;
  std::string_view rest;  // It names any hexagonal or triangular grid.
};

// Takes the hexadecimal digits from the front of the text.
std::vector<int> take_digits(std::string_view& text) {
  std::vector<int> values;
  for (; !text.empty() && hex_digits.find(text[0]) != std::string_view::npos; text.remove_prefix(1))
    values.push_back(static_cast<int>(hex_digits.find(text[0])));
  return values;
}

Weights weights_of(const WideRule& rule) {
  Weights weights{{}, 1, std::string_view{rule.neighbourhood}.substr(1)};
  const std::vector<int> digits = take_digits(weights.rest);
  if (rule.range > widest_range) return weights;
  const auto cells = static_cast<std::size_t>((2 * rule.range + 1) * (2 * rule.range + 1));
  std::vector<int>& all = weights.of_cells;
  if (rule.neighbourhood.front() == '@') {
    if (4 * digits.size() != cells - 1) return weights;
    for (std::size_t bit = 0; bit < cells - 1; ++bit)
      all.push_back(digits[bit / 4] >> (3 - bit % 4) & 1);
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(cells / 2), 0);
    return weights;
  }
  if (digits.size() != cells && digits.size() != 2 * cells) return weights;
  // The highest bit of a weight is its sign.
  const int sign = digits.size() == cells ? 8 : 128;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const int bits = sign == 8 ? digits[cell] : 16 * digits[2 * cell] + digits[2 * cell + 1];
    all.push_back(bits < sign ? bits : sign - bits);
  }
  if (!weights.rest.starts_with(',')) return weights;
  weights.rest.remove_prefix(1);
  const std::vector<int> of_states = take_digits(weights.rest);
  if (of_states.size() != rule.states) return {};
  weights.heaviest_state = *std::max_element(of_states.begin(), of_states.end());
  return weights;
}

bool has_weights(const WideRule& rule) { return rule.neighbourhood.find_first_of("@W") == 0; }

// Counts the cells, but for the middle one, whose distance has a square of at most `limit`.
std::int64_t cells_in_circle(std::int64_t range, std::int64_t limit) {
  std::int64_t cells = -1;
  for (std::int64_t y = -range, x = 0; y <= range; ++y, cells += 2 * x + 1) {
    for (x = 0; (x + 1) * (x + 1) + y * y <= limit;) ++x;
  }
  return cells;
}

// Gives the highest count that a cell can have, or nothing for a neighbourhood that Golly lacks.
std::optional<std::int64_t> most_neighbours(const WideRule& rule) {
  if (has_weights(rule)) {
    const auto [cells, heaviest_state, grid] = weights_of(rule);
    if (cells.empty() || !(grid.empty() || grid == "H" || grid == "L")) return std::nullopt;
    const auto add_positive = [](std::int64_t sum, int weight) {
      return sum + std::max(weight, 0);
    };
    return heaviest_state *
           std::accumulate(cells.begin(), cells.end(), std::int64_t{0}, add_positive);
  }
  const auto r = static_cast<std::int64_t>(rule.range);
  const std::int64_t square = 4 * r * (r + 1);
  const auto is = [&](std::string_view letters) {
    return rule.neighbourhood.size() == 1 &&
           letters.find(rule.neighbourhood[0]) != std::string_view::npos;
  };
  if (is("M")) return square;
  if (is("NBD")) return square / 2;
  if (is("H")) return 3 * r * (r + 1);
  if (is("C2")) return cells_in_circle(r, is("C") ? r * r + r : r * r);
  if (is("+X*#3A")) return r * (is("+X") ? 4 : is("*#") ? 8 : is("3") ? 3 : 6);
  if (is("L") && 2 * rule.range <= widest_range) return 6 * r * (r + 1);
  if (is("G") && r <= 50) return (r + 1) * (r + 1) * (r + 1) * (r + 1);
  return std::nullopt;
}

}  // namespace

WideRule::WideRule(const RuleFacts& facts) : states{facts.states} {
  PartReader reader{*this};
  match(facts.text, syntax::larger_than_life, reader);
}

std::string WideRule::spell() const {
  const auto spell_list = [this](const std::vector<Counts>& list) {
    std::string text;
    for (const auto& [least, most] : list) {
      (text += text.empty() ? "" : ",") += std::to_string(least);
      if (middle || most != least) (text += middle ? ".." : "-") += std::to_string(most);
    }
    return text;
  };
  return 'R' + std::to_string(range) + ",C" + std::to_string(states == 2 ? 0 : states) +
         (middle ? ",M" + std::to_string(*middle) : "") + ",S" + spell_list(survivals) + ",B" +
         spell_list(births) + (middle || neighbourhood != "M" ? ",N" + neighbourhood : "");
}

bool WideRule::has_direction() const {
  // The letters are those of the hexagonal, asterisk, tripod and triangular neighbourhoods.
  if (!has_weights(*this)) return neighbourhood.find_first_of("HA3L") == 0;
  const Weights weights = weights_of(*this);
  if (weights.of_cells.empty() || !weights.rest.empty()) return true;
  // A flip, and an exchange of the axes, together give all eight orientations.
  const auto side = static_cast<std::size_t>(2 * range + 1);
  const auto at = [&](std::size_t x, std::size_t y) { return weights.of_cells[y * side + x]; };
  for (std::size_t y = 0; y < side; ++y) {
    for (std::size_t x = 0; x < side; ++x) {
      if (at(x, y) != at(side - 1 - x, y) || at(x, y) != at(y, x)) return true;
    }
  }
  return false;
}

bool WideRule::is_triangular() const {
  return neighbourhood == "L" || (has_weights(*this) && neighbourhood.ends_with('L'));
}

bool WideRule::is_valid_in_golly() const {
  const std::optional<std::int64_t> neighbours =
      range == 0 || range > widest_range ? std::nullopt : most_neighbours(*this);
  const bool has_b0 = !births.empty() && births.front().first == 0;
  if (!neighbours || (has_b0 && states > 2)) return false;
  const auto fit = [&](const std::vector<Counts>& list, std::uint64_t least) {
    return std::all_of(list.begin(), list.end(), [&](const Counts& counts) {
      return least <= counts.first && counts.first <= counts.second &&
             counts.second <= static_cast<std::uint64_t>(*neighbours) + middle.value_or(0);
    });
  };
  return fit(survivals, middle.value_or(0)) && fit(births, 0);
}

}  // namespace lifesax::rules
