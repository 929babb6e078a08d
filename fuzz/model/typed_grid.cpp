// Grids as people type them.
#include "model/model.hpp"

#include <algorithm>

namespace lifesax::fuzz::naive {
namespace {

enum class Value : std::uint8_t { none, live, dead, bad };

Value value_of(std::string_view text) {
  if (text.size() == 1)
    return only(text, "1#XxOo*") ? Value::live : only(text, "0.-") ? Value::dead : Value::bad;
  const bool live = eat(text, "true");
  if (live || eat(text, "false"))
    return !text.empty() ? Value::bad : live ? Value::live : Value::dead;
  const bool one = eat(text, "1");
  if (!one && !eat(text, "0")) return Value::bad;
  if (eat(text, ".") || eat(text, ",")) eat_any_of(text, "0");
  if (eat(text, "e+0")) eat_any_of(text, "0");
  return !text.empty() ? Value::bad : one ? Value::live : Value::dead;
}

std::string_view without_last_semicolon(std::string_view row) {
  const bool ends_statement = row.ends_with("];") || row.ends_with(");") || row.ends_with("};");
  return row.substr(0, row.size() - (ends_statement ? 1 : 0));
}

// The words between each two dividers.
std::vector<std::vector<std::string>> fields_in(std::string_view row, char divider) {
  std::vector<std::vector<std::string>> fields{{}};
  bool in_word = false;
  for (const char byte : without_last_semicolon(row)) {
    if (byte == divider && (divider != ' ' || !fields.back().empty())) fields.emplace_back();
    const bool part = byte != divider && !only({&byte, 1}, " \t\"[](){}");
    if (part && !in_word) fields.back().emplace_back();
    if (part) fields.back().back() += byte;
    in_word = part;
  }
  return fields;
}

bool is_title(std::string_view text) {
  int values = 0;
  int words = 0;
  for (std::string_view rest = text; eat_any_of(rest, ";,\t "), !rest.empty();) {
    const std::string_view field = rest.substr(0, rest.find_first_of(";,\t "));
    ++(value_of(field) == Value::bad ? words : values);
    rest.remove_prefix(field.size());
  }
  if (values > words || (words == 1 && text.find_first_of(",;") == 0)) return false;
  return std::any_of(text.begin(), text.end(), [](char byte) {
    return is_letter(byte) && !only({&byte, 1}, "oOxXeEtrufalsTRUFALS");
  });
}

std::size_t count_of(std::string_view text, std::string_view set) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [&](char byte) { return set.find(byte) != npos; }));
}

bool is_parted(const std::vector<Line>& rows, TypedGrid& style, bool numeric, bool ones,
               bool named) {
  std::array<std::size_t, 4> counts{};
  std::size_t columns = 0;
  bool wide_gap = false;
  bool uneven = false;
  for (const Line& row : rows) {
    std::size_t column = 0;
    for (const auto& words : fields_in(row.head.substr(style.tabs), style.divider)) {
      for (const std::string& word : words) ++counts.at(static_cast<std::size_t>(value_of(word)));
      column += style.divider == ' ' ? words.size() : 1;
      if (!words.empty()) columns = std::max(columns, column);
    }
    wide_gap |= row.head.find("  ", row.head.find_first_not_of(" \t")) != npos;
    uneven |=
        without_last_semicolon(row.head).size() != without_last_semicolon(rows[0].head).size();
  }
  const auto [none, live, dead, bad] = counts;
  if (style.divider == ' ' && !numeric && (dead == 0 || bad != 0 || wide_gap)) return false;
  if (style.divider == ' ' && ones && (bad != 0 || wide_gap || uneven)) return false;
  if (live == 0 || columns < (numeric && !named ? 3 : 2) || 9 * bad > live + dead) return false;
  style.spells_dead_cells = dead != 0;
  return true;
}

}  // namespace

bool guess_typed_grid(const std::vector<Line>& window, const std::vector<Line>& content, bool named,
                      Guess& guessed) {
  TypedGrid style;
  const auto has_hash = [](const Line& line) { return line.raw.find('#') != npos; };
  style.hashes = guessed.preamble_end <= core::held_preamble &&
                 std::any_of(window.begin(), window.end(), has_hash) &&
                 std::all_of(window.begin(), window.end(),
                             [](const Line& line) { return only(line.raw, "#.- \t"); });
  const std::vector<Line> rows = style.hashes ? window : below_titles(content, is_title);
  std::string all;
  style.tabs = core::piece_size;
  for (const Line& row : rows) {
    const std::size_t tabs = std::min(row.head.find_first_not_of('\t'), row.head.size());
    style.tabs = std::min(style.tabs, tabs);
    all += without_last_semicolon(row.head).substr(tabs);
  }
  if (all.empty()) return false;

  for (const char divider : std::string_view{" \t,;"}) {
    if (all.find(divider) != npos) style.divider = divider;
  }
  const auto mostly = [&](std::string_view set) {
    return 10 * count_of(all, set) >= 9 * all.size();
  };
  const bool ones =
      count_of(all, "1") != 0 && count_of(all, " ") != 0 && count_of(all, "0") == 0 && mostly("1 ");
  if (style.divider != 0 && !is_parted(rows, style, count_of(all, "01eE") != 0, ones, named))
    style.divider = 0;
  const auto divided = std::count_if(rows.begin(), rows.end(), [](const Line& row) {
    return row.head.find_first_of(" \t,;", row.head.find_first_not_of(" \t")) != npos;
  });
  const bool bits = count_of(all, "1") != 0 && (named || 2 * divided <= std::ssize(rows));
  const bool letters = count_of(all, "XxOo*") != 0;
  if (style.divider == 0 && !style.hashes && !ones && !(bits && mostly("01")) &&
      !(letters && count_of(all, "-") != 0 && count_of(all, ".") == 0 && mostly("XxOo*-")) &&
      !(letters && style.tabs != 0 && mostly("XxOo*. "))) {
    return false;
  }
  guessed.typed_grid = style;
  guessed.header = style.hashes ? 0 : rows[0].offset;
  return true;
}

void read_typed_grid(const std::vector<Line>& lines, const Guess& guessed, Pattern& pattern) {
  const TypedGrid& style = *guessed.typed_grid;
  Big y = 0;
  bool has_rows = false;
  for (const Line& line : lines) {
    std::string_view text = line.text;
    if (std::string_view head = line.head; !style.hashes && has_rows && eat(head, "!name:")) return;
    const bool is_text =
        (!style.hashes && text.find_first_of("#!") == 0) || line.offset < guessed.header;
    if ((is_text && !is_spreadsheet_error(line.head)) || (text.empty() && !has_rows)) continue;
    has_rows = true;
    if (text.empty() && style.divider != 0 && (style.divider != '\t' || line.raw.empty())) continue;
    text.remove_prefix(std::min({style.tabs, text.find_first_not_of('\t'), text.size()}));
    std::vector<Value> values;
    if (style.divider == 0) {
      for (const char byte : text)
        values.push_back(byte == ' ' ? Value::dead : value_of({&byte, 1}));
    } else {
      for (const auto& words : fields_in(text, style.divider)) {
        values.push_back(words.empty()                              ? Value::none
                         : words.size() > 1 || words[0].size() > 40 ? Value::bad
                                                                    : value_of(words[0]));
      }
    }
    for (std::size_t x = 0; x < values.size(); ++x) {
      if (values[x] == Value::live) pattern.add(x, y);
      pattern.damaged |= values[x] == Value::bad;
    }
    const auto is_none = [](Value value) { return value == Value::none; };
    if (!style.spells_dead_cells || !std::all_of(values.begin(), values.end(), is_none)) ++y;
  }
}

}  // namespace lifesax::fuzz::naive
