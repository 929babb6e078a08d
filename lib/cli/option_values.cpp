#include "cli/option_values.hpp"

#include <CLI/Error.hpp>

#include <map>
#include <sstream>

namespace lifesax::cli {
namespace {

template <std::size_t count>
std::optional<std::array<std::int64_t, count>> integers_in(const std::string& list) {
  std::istringstream in{list};
  std::array<std::int64_t, count> numbers{};
  for (std::int64_t& number : numbers) {
    char comma = ',';
    if (&number != numbers.data()) in >> comma;
    if (!(in >> number) || comma != ',') return std::nullopt;
  }
  return (in >> std::ws).eof() ? std::optional{numbers} : std::nullopt;
}

}  // namespace

Box region_from(const std::string& sides) {
  const auto numbers = integers_in<4>(sides);
  if (!numbers)
    throw CLI::ValidationError{"--region", "expected four 64-bit integers, as in -9,-70,33,5"};
  const auto [left, top, right, bottom] = *numbers;
  if (right < left) throw CLI::ValidationError{"--region", "RIGHT is less than LEFT"};
  if (bottom < top)
    throw CLI::ValidationError{"--region", "BOTTOM is less than TOP; y grows downwards"};
  return {left, top, right, bottom};
}

Point move_from(const std::string& steps) {
  const auto numbers = integers_in<2>(steps);
  if (!numbers) throw CLI::ValidationError{"--move", "expected two 64-bit integers, as in 10,-3"};
  return {(*numbers)[0], (*numbers)[1]};
}

Code code_from(const std::string& flag, const std::string& word) {
#define LIFESAX_ENTRY(enumerator, constant, name, severity, message) \
  {name, {Code::enumerator, Severity::severity}},
  static const std::map<std::string_view, std::pair<Code, Severity>> all{
      LIFESAX_FOR_EACH_CODE(LIFESAX_ENTRY)};
#undef LIFESAX_ENTRY
  const auto found = all.find(word);
  if (found == all.end()) {
    throw CLI::ValidationError{
        flag, "no diagnostic is named '" + word + "'; `check` shows each name in brackets"};
  }
  const auto [code, severity] = found->second;
  if (flag == "--allow" && severity != Severity::note)
    throw CLI::ValidationError{flag, word + " is not a note, and always fails"};
  return code;
}

// A writer leaves out a rule that would not be read back as it was given, so that is the test.
std::string rule_from(const std::string& text) {
  std::ostringstream out;
  Writer writer{out, Format::rle};
  writer.on_rule({{}, text, std::nullopt});
  writer.on_end({});
  const Pattern read_back = load_buffer(out.str());
  const std::vector<Diagnostic>& found = read_back.summary.diagnostics;
  const auto is_bad_rule = [](const Diagnostic& one) { return one.code == Code::bad_rule; };
  if (read_back.summary.rule.empty() || !writer.losses().empty() ||
      std::any_of(found.begin(), found.end(), is_bad_rule))
    throw CLI::ValidationError{"--rule", "expected a rule, such as B36/S23 or LifeHistory:T40,30"};
  return text;
}

}  // namespace lifesax::cli
