#include "model/model.hpp"

#include <map>
#include <utility>

namespace lifesax::fuzz::naive {
namespace {

constexpr Big two_to_64 = Big{1} << 64;

bool eat_slash(std::string_view& text) {
  std::string_view rest = text;
  eat_gap(rest);
  if (!eat(rest, "/")) return false;
  eat_gap(rest);
  text = rest;
  return true;
}

bool is_birth_and_survival(std::string_view rule) {
  const bool birth_first = eat(rule, "b");
  const bool survival_first = !birth_first && eat(rule, "s");
  eat_any_of(rule, "012345678");
  const bool slash = eat_slash(rule);
  const bool second = birth_first ? eat(rule, "s") : survival_first ? eat(rule, "b") : slash;
  if (second) eat_any_of(rule, "012345678");
  return (second || birth_first) && (rule.empty() || rule.starts_with(':'));
}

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

std::map<std::string, std::string_view> fields_of(std::string_view text) {
  std::map<std::string, std::string_view> fields;
  eat_gap(text);
  for (auto key = eat_key(text); key;) {
    const std::string name = *std::exchange(key, std::nullopt);
    const std::string_view from = text;
    fields[name] = "";
    while (!text.empty() && !key) {
      bool separated = false;
      while (eat_gap(text) || eat(text, ",")) separated = true;
      if (separated) key = eat_key(text);
      if (key || text.empty()) break;
      text.remove_prefix(1);
      fields[name] = from.substr(0, from.size() - text.size());
    }
  }
  return fields;
}

bool is_size(std::string_view text) {
  if (text == "18446744073709551616") return true;
  if (text.starts_with('-')) return false;
  const auto size = eat_integer(text);
  return size && *size < two_to_64 && text.empty();
}

struct Rle {
  Pattern& pattern;
  std::pair<Big, Big> corner{};
  Big x = 0;
  Big y = 0;
  std::optional<Big> count = std::nullopt;
  char prefix = 0;
  bool two_states = true;
  bool has_rule = false;
  bool has_header = false;
  bool in_body = false;
  bool ended = false;

  void place(std::optional<std::pair<Big, Big>> pair) {
    const bool good = pair && fits(pair->first) && fits(pair->second);
    if (!good) pattern.damaged = true;
    if (!in_body) corner = good ? *pair : std::pair<Big, Big>{};
  }

  void extended(std::string_view text, bool whole) {
    for (; !text.empty(); text.remove_prefix(1)) {
      std::string_view rest = text;
      if (!eat(rest, "pos")) continue;
      eat_gap(rest);
      if (!eat(rest, "=")) continue;
      eat_gap(rest);
      const auto left = eat_integer(rest);
      eat_gap(rest);
      const bool comma = eat(rest, ",");
      eat_gap(rest);
      const auto top = eat_integer(rest);
      if (whole && left && comma && top && (rest.empty() || eat_gap(rest)))
        return place({{*left, *top}});
      return place(std::nullopt);
    }
  }

  void directive(std::string_view text, bool whole) {
    if (eat(text, "#cxrle")) return extended(text, whole);
    const bool position = eat_directive(text, 'p');
    if (!position && !eat_directive(text, 'r')) return;
    if (!whole) return place(std::nullopt);
    if (position || two_integers(text)) return place(two_integers(text));
    eat_gap(text);
    if (!text.empty() && !std::exchange(has_rule, true)) two_states = is_birth_and_survival(text);
  }

  void header(const Line& line) {
    if (std::exchange(has_header, true) || in_body || !line.whole()) {
      pattern.damaged = true;
      return;
    }
    auto fields = fields_of(line.text);
    if (!is_size(fields["x"]) || !is_size(fields["y"])) pattern.damaged = true;
    if (fields["rule"].empty()) return;
    has_rule = true;
    two_states = is_birth_and_survival(fields["rule"]);
  }

  Big take_count() {
    const Big taken = std::exchange(count, std::nullopt).value_or(1);
    prefix = 0;
    if (taken != 0 && taken < two_to_64) return taken;
    pattern.damaged = true;
    return 0;
  }

  // A state of 0 is dead, and one past 255 is damage.
  void cells(int state) {
    const Big taken = take_count();
    if (state > 255) pattern.damaged = true;
    if (taken != 0 && state != 0 && state <= 255)
      pattern.add(corner.first + x, corner.second + y, taken, state);
    x += taken;
  }

  void byte(char next) {
    constexpr int bad = 256;
    if (!two_states && next >= 'A' && next <= 'X') {
      return cells((prefix == 0 ? 0 : prefix - 'o') * 24 + next - '@');
    }
    if (prefix != 0) cells(bad);
    if (next >= '0' && next <= '9') {
      count = std::min(count.value_or(0) * 10 + (next - '0'), two_to_64);
    } else if (next == '$' || next == '!') {
      const Big down = take_count();
      y += down;
      if (down != 0) x = 0;
      ended = next == '!';
    } else if (next == 'b' || next == '.' || (two_states && next == 'B')) {
      cells(0);
    } else if (!two_states && next >= 'p' && next <= 'y') {
      prefix = next;
    } else {
      cells(next == 'o' || (two_states && is_letter(next)) ? 1 : bad);
    }
  }

  void body(std::string_view text) {
    in_body = true;
    while (!text.empty() && !ended) {
      if (eat_gap(text) || eat(text, "\v") || eat(text, "\f")) continue;
      byte(text.front());
      text.remove_prefix(1);
    }
  }
};

}  // namespace

void read_rle(const std::vector<Line>& lines, const Guess& guessed, Pattern& pattern) {
  Rle rle{pattern};
  for (const Line& line : lines) {
    if (rle.ended || line.text.empty()) continue;
    std::string_view text = line.head;
    eat_gap(text);
    if (text.starts_with('#')) {
      rle.directive(text, line.whole());
    } else if (line.offset < guessed.header) {
      continue;
    } else if (is_rle_header(text)) {
      rle.header(line);
    } else {
      rle.body(line.text);
    }
  }
  if (!rle.ended) pattern.damaged = true;
}

}  // namespace lifesax::fuzz::naive
