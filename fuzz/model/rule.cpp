// What a rule says about the cells: how many states it has, and the grid that it bounds.
#include "model/model.hpp"

#include <algorithm>

namespace lifesax::fuzz::naive {
namespace {

bool eat_slash(std::string_view& text) {
  std::string_view rest = text;
  eat_gap(rest);
  if (!eat(rest, "/") && !eat(rest, "_")) return false;
  eat_gap(rest);
  text = rest;
  return true;
}

bool ends_word(std::string_view text) {
  eat(text, ",");
  return text.empty() || eat_gap(text);
}

bool ends_name(std::string_view text) { return text.starts_with(':') || ends_word(text); }

// The parts of a rule of births and survivals.
struct Lists {
  std::vector<std::string_view> counts = {};
  std::string_view states = {};
  std::size_t neighbours = 8;
};

// In a shape, `n` is counts of neighbours, `#` the number of states, `~` a slash or a gap, `?` a
// slash or nothing, and `%` what comes before a last count. A capital may be left out.
bool eat_part(std::string_view& text, char part, Lists& lists) {
  const std::string_view before = text;
  if (part == 'n') {
    while (!eat_any_of(text, digits).empty())
      eat_any_of(text, "acdefijklmnopqrtuwxyz-ACEIJKNQRTWYZ");
    lists.counts.push_back(before.substr(0, before.size() - text.size()));
  } else if (part == '#') {
    return !(lists.states = eat_any_of(text, digits)).empty();
  } else if (part == '%') {
    if (!eat_slash(text)) return eat(text, "g");
    if (!eat(text, "c")) eat(text, "g");
  } else if (part == '~' || part == '?') {
    if (!eat_slash(text) && part == '~') eat_gap(text);
  } else if (part == 'B' || part == 'S') {
    eat(text, part == 'B' ? "b" : "s");
  } else {
    return part == '/' ? eat_slash(text) : eat(text, {&part, 1});
  }
  return true;
}

bool are_counts(std::string_view list, std::size_t neighbours) {
  while (!list.empty()) {
    const auto count = static_cast<std::size_t>(list[0] - '0');
    if (count > neighbours) return false;
    list.remove_prefix(1);
    constexpr std::array<std::size_t, 9> moore{0, 2, 6, 10, 13, 10, 6, 2, 0};
    const std::string_view letters =
        neighbours == 8
            ? std::string_view{"cCeEaAiIkKnNjJqQrRyYtTwWzZ"}.substr(0, 2 * moore.at(count))
        : neighbours == 6 && count >= 2 && count <= 4 ? "omp"
                                                      : "";
    const bool has_minus = eat(list, "-");
    if (eat_any_of(list, letters).empty() && has_minus) return false;
    if (!list.empty() && !only(list.substr(0, 1), digits)) return false;
  }
  return true;
}

unsigned count_of_states(std::string_view number) {
  const Big count = *eat_integer(number);
  return count >= 2 && count <= 256 ? static_cast<unsigned>(count) : 0;
}

bool eat_lists(std::string_view& text, RuleText& rule) {
  for (const std::string_view shape : {"bn~sn%#", "bn/n%#", "n/sn%#", "Sn/Bn%#", "g#?bn?sn",
                                       "bn~sn", "bn/n", "bn", "n/sn", "sn~bn", "Sn/Bn", "sn"}) {
    std::string_view rest = text;
    Lists lists;
    if (!std::all_of(shape.begin(), shape.end(),
                     [&](char part) { return eat_part(rest, part, lists); }))
      continue;
    lists.neighbours = eat(rest, "h") ? 6 : eat(rest, "v") ? 4 : 8;
    if (!ends_name(rest)) continue;
    text = rest;
    rule.two_states = lists.states.empty();
    if (std::all_of(lists.counts.begin(), lists.counts.end(),
                    [&](std::string_view list) { return are_counts(list, lists.neighbours); }))
      rule.states = rule.two_states ? 2 : count_of_states(lists.states);
    rule.is_generations = !rule.two_states && rule.states != 0;
    return true;
  }
  return false;
}

bool eat_map(std::string_view& text, RuleText& rule) {
  constexpr std::string_view base64 =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (const std::size_t length : {86U, 22U, 6U}) {
    std::string_view rest = text;
    if (!eat(rest, "map") || rest.size() < length || !only(rest.substr(0, length), base64))
      continue;
    rest.remove_prefix(length);
    eat(rest, "==");
    const bool has_count = eat(rest, "/");
    const std::string_view count = has_count ? eat_any_of(rest, digits) : "2";
    if (count.empty() || !ends_name(rest)) continue;
    text = rest;
    rule.two_states = !has_count;
    rule.states = count_of_states(count);
    rule.is_generations = has_count && rule.states != 0;
    return true;
  }
  return false;
}

bool eat_digits(std::string_view& text) { return !eat_any_of(text, digits).empty(); }

void eat_ranges(std::string_view& text) {
  for (std::string_view rest = text; eat_digits(rest); eat(rest, ",")) {
    text = rest;
    if ((eat(rest, "..") || eat(rest, "-")) && eat_digits(rest)) text = rest;
    rest = text;
    if (!rest.starts_with(',')) return;
  }
}

bool eat_larger_than_life(std::string_view& text, RuleText& rule) {
  std::string_view rest = text;
  if (!eat(rest, "r") || !eat_digits(rest) || !eat(rest, ",c")) return false;
  std::string_view count = eat_any_of(rest, digits);
  const auto dotted = [&](std::string_view key) {
    return eat(rest, key) && eat_digits(rest) && eat(rest, "..") && eat_digits(rest);
  };
  const auto listed = [&](std::string_view key) {
    return eat(rest, key) && (eat_ranges(rest), true);
  };
  if (count.empty() ||
      !(eat(rest, ",m") ? eat_any_of(rest, digits).size() == 1 && dotted(",s") && dotted(",b")
                        : listed(",s") && listed(",b")))
    return false;
  const auto ends_shape = [](std::string_view end) {
    if (!eat(end, "history") && !eat(end, "super")) eat(end, "investigator");
    return ends_name(end);
  };
  if (std::string_view shape = rest; eat(shape, ",n") && !ends_shape(shape)) {
    for (rest = shape; !ends_shape(rest);) rest.remove_prefix(1);
  }
  if (!ends_name(rest)) return false;
  text = rest;
  const std::string_view written = count;
  rule.states = *eat_integer(count) < 2 ? 2 : count_of_states(written);
  return true;
}

bool eat_five_numbers(std::string_view& text, RuleText& rule) {
  std::string_view rest = text;
  for (int number = 0; number < 5; ++number) {
    if ((number != 0 && !eat(rest, ",")) || !eat_digits(rest)) return false;
  }
  if (!ends_name(rest)) return false;
  text = rest;
  rule.states = 2;
  return true;
}

bool eat_rule_of_numbers(std::string_view& text, RuleText& rule) {
  if (eat_lists(text, rule) || eat_map(text, rule) || eat_larger_than_life(text, rule) ||
      eat_five_numbers(text, rule))
    return true;
  std::string_view rest = text;
  if (!eat(rest, "w") || !eat_digits(rest) || !ends_name(rest)) return false;
  rule.two_states = true;
  rule.states = 2;
  return true;
}

// Moves to the start of the last word of a name.
void eat_first_words(std::string_view& text) {
  if (only(text.substr(0, 1), digits)) return;
  while (true) {
    std::string_view rest = text;
    while (!ends_word(rest) && !only(rest.substr(0, 1), ":/,")) rest.remove_prefix(1);
    if (rest.size() == text.size() || !eat_gap(rest) || only(rest.substr(0, 1), "([{,")) return;
    text = rest;
  }
}

void take_name(std::string_view name, RuleText& rule) {
  name = name.substr(0, name.find(':'));
  const auto ends_in = [&](std::string_view ending) {
    std::string_view end = name.substr(name.size() - std::min(name.size(), ending.size()));
    return name.size() > ending.size() && eat(end, ending);
  };
  rule.is_history = ends_in("history");
  rule.states = rule.is_history ? 7 : ends_in("super") ? 26 : ends_in("investigator") ? 21 : 0;
  rule.two_states = eat(name, "life") && name.empty();
  if (rule.two_states) rule.states = 2;
}

std::optional<Big> eat_side(std::string_view& text) {
  std::string_view rest = text;
  const auto side = only(rest.substr(0, 1), digits) ? eat_integer(rest) : std::nullopt;
  if (!side || *side >= Big{1} << 64) return std::nullopt;
  eat(rest, "*");
  if (rest.size() >= 2 && only(rest.substr(0, 1), "+-") && only(rest.substr(1, 1), digits)) {
    eat_integer(rest);
  }
  text = rest;
  return side;
}

Pair grid_of(std::string_view rule) {
  rule.remove_prefix(std::min(rule.find(':'), rule.size()));
  if (rule.size() < 2 || !only(rule.substr(1, 1), "PTKCSptkcs")) return {};
  rule.remove_prefix(2);
  const auto width = eat_side(rule);
  const auto height = eat(rule, ",") ? eat_side(rule) : std::nullopt;
  return width && rule.empty() ? Pair{*width, height.value_or(*width)} : Pair{};
}

}  // namespace

RuleText rule_in(std::string_view text) {
  RuleText rule;
  std::string_view rest = text;
  const bool is_of_numbers = eat_rule_of_numbers(rest, rule);
  if (!is_of_numbers) eat_first_words(rest);
  while (!ends_word(rest)) rest.remove_prefix(1);
  text.remove_suffix(rest.size());
  while (text.ends_with(',')) text.remove_suffix(1);
  rule.text = rest = text;
  rule.grid = grid_of(rule.text);
  rule.is_of_numbers = is_of_numbers;
  if (!is_of_numbers && !eat_rule_of_numbers(rest, rule)) take_name(rule.text, rule);
  return rule;
}

}  // namespace lifesax::fuzz::naive
