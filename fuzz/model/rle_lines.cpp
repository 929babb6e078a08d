// The lines of RLE that are not plain cells: the header, and prose.
#include "model/model.hpp"

#include <algorithm>
#include <utility>

namespace lifesax::fuzz::naive {
namespace {

std::optional<std::string> eat_key(std::string_view& text) {
  std::string key;
  std::string_view rest = text;
  while (!rest.empty() &&
         (is_letter(rest[0]) || (!key.empty() && only(rest.substr(0, 1), "0123456789_")))) {
    key += static_cast<char>(rest[0] | 0x20);
    rest.remove_prefix(1);
  }
  eat_gap(rest);
  if (key.empty() || !eat(rest, "=")) return std::nullopt;
  eat_gap(rest);
  text = rest;
  return key;
}

std::vector<std::pair<std::string, std::string_view>> fields_of(std::string_view text) {
  std::vector<std::pair<std::string, std::string_view>> fields;
  eat_gap(text);
  for (auto key = eat_key(text); key;) {
    const std::string_view from = text;
    fields.emplace_back(*std::exchange(key, std::nullopt), from.substr(0, 0));
    const bool is_rule = fields.back().first == "rule";
    while (!text.empty() && !key) {
      bool separated = false;
      while (eat_gap(text) || eat(text, ",")) separated = true;
      std::string_view ahead = text;
      if (separated || (!is_rule && eat_key(ahead) == "rule")) key = eat_key(text);
      if (key || text.empty()) break;
      text.remove_prefix(1);
      fields.back().second = from.substr(0, from.size() - text.size());
    }
  }
  return fields;
}

std::optional<Big> size_in(std::string_view text) {
  if (text == "18446744073709551616") return two_to_64 - 1;
  const auto size = eat_integer(text);
  if (!size || *size >= two_to_64 || !text.empty()) return std::nullopt;
  return std::max<Big>(*size, 0);
}

std::string letters_of(bool two_states) {
  return two_states ? "boBOAxyz" : "boABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxyz";
}

// Each blank becomes one space.
std::string up_to_bang(std::string_view text) {
  std::string plain;
  while (!text.empty() && text[0] != '!') {
    if (eat_gap(text)) {
      plain += ' ';
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

// For what follows a value in a header.
bool is_body(std::string_view text, bool two_states) {
  const std::string tags = letters_of(two_states) + '.';
  if (text.empty() || !only(up_to_bang(text), tags + "0123456789$ ")) return false;
  if (only(text, "bo") || text.find_first_of("$!") != npos) return true;
  return std::adjacent_find(text.begin(), text.end(), [&](char first, char second) {
           return digits.find(first) != npos && tags.find(second) != npos;
         }) != text.end();
}

// The `B3/S23` of `B3/S23bo$`, or nothing.
std::string_view rule_run_into_cells(std::string_view value) {
  std::string_view rest = value;
  if (!eat(rest, "b")) return {};
  eat_any_of(rest, digits);
  if (!eat(rest, "/s")) return {};
  eat_any_of(rest, digits);
  return rest.find_first_of("bo$") == 0 ? value.substr(0, value.size() - rest.size()) : "";
}

std::vector<std::size_t> word_ends(std::string_view text) {
  std::vector<std::size_t> ends;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    eat_gap(rest) ? ends.push_back(at) : rest.remove_prefix(1);
  }
  ends.push_back(text.size());
  return ends;
}

struct HeaderReader : HeaderLine {
  std::string_view line;
  bool two_states;

  bool find_body_after(std::string_view value) {
    std::string_view rest = line.substr(static_cast<std::size_t>(value.end() - line.begin()));
    while (eat_gap(rest) || eat(rest, ",")) {
    }
    if (is_body(rest, two_states)) body = rest;
    return !body.empty();
  }

  void take_rule(std::string_view value) {
    if (rule || value.empty()) return;
    if (const std::string_view text = rule_run_into_cells(value); !text.empty() && try_rule(text)) {
      std::string_view rest = text;
      unclear = !(eat(rest, "b3/s23") && rest.empty());
      return;
    }
    // Cells may follow any of the first eight words of a name.
    const RuleText whole = rule_in(value);
    const std::vector<std::size_t> ends =
        whole.is_of_numbers ? std::vector{whole.text.size()} : word_ends(whole.text);
    for (std::size_t word = 0; ends.size() > 1 && word < std::min<std::size_t>(ends.size(), 8);
         ++word) {
      if (try_rule(value.substr(0, ends[word]))) return;
    }
    if (try_rule(value)) return;
    const std::size_t checked =
        ends.size() > 1 ? whole.text.find_first_of(" \t\xC2") : whole.text.size();
    unclear = whole.text.find_first_of("$!") < checked;
  }

  // Gives whether cells follow the rule.
  bool try_rule(std::string_view text) {
    rule = rule_in(text);
    two_states = rule->two_states;
    return find_body_after(rule->text);
  }

  void read() {
    for (auto [key, value] : fields_of(line)) {
      if (!body.empty()) return;
      if (key == "rule") take_rule(value);
      if (key != "x" && key != "y") continue;
      const std::string_view number = value.substr(0, value.find_first_of(" \t,"));
      (key == "x" ? width : height) =
          size_in(number != value && find_body_after(number) ? number : value);
    }
  }
};

}  // namespace

bool is_prose(std::string_view text, bool two_states) {
  eat_gap(text);
  const std::string line = up_to_bang(text);
  const std::string letters = letters_of(two_states);
  const auto foreign = [&](char byte) { return is_letter(byte) && letters.find(byte) == npos; };
  return (line.find(' ') < line.size() - 1 || line.find_first_of("0123456789$") == npos) &&
         std::count_if(line.begin(), line.end(), foreign) >= 2;
}

HeaderLine header_in(std::string_view line, bool two_states) {
  HeaderReader reader{{}, line, two_states};
  reader.read();
  return reader;
}

}  // namespace lifesax::fuzz::naive
