// What a rule says about the cells: how many states it has, and the grid that it bounds.
#include "model/model.hpp"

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

// In a shape, `n` is counts of neighbours, `~` is a slash or a gap, and a capital may be left out.
bool eat_shape(std::string_view& text, std::string_view shape) {
  for (const char part : shape) {
    if (part == 'n') {
      while (!eat_any_of(text, digits).empty()) eat_any_of(text, "acdefgijklmnopqrtuwxyz-");
    } else if (part == '~') {
      if (!eat_slash(text)) eat_gap(text);
    } else if (part == 'B' || part == 'S') {
      eat(text, part == 'B' ? "b" : "s");
    } else if (part == '/' ? !eat_slash(text) : !eat(text, {&part, 1})) {
      return false;
    }
  }
  if (!eat(text, "h")) eat(text, "v");
  return ends_name(text);
}

bool eat_two_state_rule(std::string_view& text) {
  for (const std::string_view shape : {"bn~sn", "bn/n", "bn", "n/sn", "sn~bn", "Sn/Bn"}) {
    if (std::string_view rest = text; eat_shape(rest, shape)) {
      text = rest;
      return true;
    }
  }
  std::string_view rest = text;
  if (eat(rest, "life")) return ends_name(rest);
  if (eat(rest, "w")) return !eat_any_of(rest, digits).empty() && ends_name(rest);
  if (!rest.starts_with("MAP")) return false;
  rest.remove_prefix(3);
  const std::size_t before = rest.size();
  while (!rest.empty() && (is_letter(rest[0]) || only(rest.substr(0, 1), "0123456789+/"))) {
    rest.remove_prefix(1);
  }
  if (rest.size() == before) return false;
  eat(rest, "==");
  return ends_name(rest);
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
  std::string_view rest = text;
  eat_two_state_rule(rest);
  while (!ends_word(rest)) rest.remove_prefix(1);
  text.remove_suffix(rest.size());
  rest = text;
  return {text, eat_two_state_rule(rest), grid_of(text)};
}

}  // namespace lifesax::fuzz::naive
