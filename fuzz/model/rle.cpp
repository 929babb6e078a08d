#include "model/pen.hpp"

#include <utility>

namespace lifesax::fuzz::naive {
namespace {

struct Rle : Pen {
  char prefix = 0;
  bool two_states = true;
  Pair grid{};
  Pair size{};
  bool placed = false;
  bool has_rule = false;
  bool has_header = false;
  bool in_body = false;
  bool ended = false;

  void place(std::optional<std::pair<Big, Big>> pair) {
    const bool good = pair && fits(pair->first) && fits(pair->second);
    if (!good) pattern.damaged = true;
    if (!in_body) corner = good ? *pair : std::pair<Big, Big>{};
    placed = true;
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
    if (!text.empty() && !are_weights(text) && !std::exchange(has_rule, true))
      follow(rule_in(text));
  }

  static bool are_weights(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) {
      if (!eat_integer(text) || !(eat_gap(text) || text.empty())) return false;
    }
    return count >= 3;
  }

  void follow(const RuleText& rule) {
    has_rule = true;
    two_states = rule.two_states;
    grid = rule.grid;
  }

  void header(const Line& line) {
    const HeaderLine found = header_in(line.head, two_states);
    if (std::exchange(has_header, true) || in_body || (!line.whole() && found.body.empty())) {
      pattern.damaged = true;
      return;
    }
    if (found.width && found.height) size = {*found.width, *found.height};
    if (!found.width || !found.height || found.unclear) pattern.damaged = true;
    if (found.rule) follow(*found.rule);
    if (!found.body.empty()) body(line.text.substr(line.head.size() - found.body.size()));
  }

  void centre_on_grid() {
    const bool fitting = size.first != 0 && (size.first <= grid.first || grid.first == 0) &&
                         size.second != 0 && (size.second <= grid.second || grid.second == 0);
    const Pair centred = fitting ? size : grid;
    corner = {-(centred.first / 2), -(centred.second / 2)};
  }

  void byte(char next, bool capital_follows) {
    const char before = std::exchange(prefix, 0);
    if (!two_states && next >= 'A' && next <= 'X') {
      return cells((before == 0 ? 0 : before - 'o') * 24 + next - '@');
    }
    if (before != 0) cells(bad_state);
    if (take_digit(next)) return;
    if (next == '!') {
      ended = true;
    } else if (next == '$') {
      next_rows();
    } else if (next == 'b' || next == '.' || (two_states && next == 'B')) {
      cells(0);
    } else if (next == 'z' || ((next == 'x' || next == 'y') && !capital_follows)) {
      cells(1);
    } else if (!two_states && next >= 'p' && next <= 'y') {
      prefix = next;
    } else {
      cells(next == 'o' || (two_states && only({&next, 1}, "OAxyz")) ? 1 : bad_state);
    }
  }

  void body(std::string_view text) {
    if (!std::exchange(in_body, true) && !placed && grid != Pair{}) centre_on_grid();
    while (!text.empty() && !ended) {
      if (eat_gap(text) || eat(text, "\v") || eat(text, "\f")) continue;
      byte(text.front(), text.size() > 1 && text[1] >= 'A' && text[1] <= 'X');
      text.remove_prefix(1);
    }
  }
};

}  // namespace

void read_rle(const std::vector<Line>& lines, const Guess& guessed, Pattern& pattern) {
  Rle rle{{pattern}};
  rle.two_states = !guessed.has_states;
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
    } else if (is_prose(text, rle.two_states)) {
      pattern.damaged = true;
    } else {
      rle.body(line.text);
    }
  }
  if (!rle.ended) pattern.damaged = true;
}

}  // namespace lifesax::fuzz::naive
