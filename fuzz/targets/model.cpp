// A naive whole-file reader agrees on the format, the status and the cells.
#include "model/model.hpp"
#include "targets.hpp"

#include <cmath>

namespace lifesax::fuzz {

namespace {

// The reader suspects some harm that the model cannot see. Each suspicion must have its grounds.
bool is_suspected_with_reason(std::string_view input, const Reading& got) {
  const bool is_drawing =
      got.result.format == Format::plaintext || got.result.format == Format::grid;
  const bool has_empty_line = input.find("\n\n") != npos || input.find("\n\r") != npos ||
                              input.find("\r\r") != npos || input.find_first_of(" \t\x1A") != npos;
  std::string_view last_line = input.substr(input.find_last_of("\r\n") + 1);
  naive::eat(last_line, "\uFEFF");
  last_line = last_line.substr(0, last_line.find_last_not_of(" \t\x1A") + 1);
  return (got.has(Code::lost_line_end) &&
          (got.runs.empty() || (is_drawing && input.find(' ') != npos))) ||
         (got.has(Code::unexpected_end) && got.runs.empty() && naive::is_comment(last_line)) ||
         (got.has(Code::double_spaced) && has_empty_line) ||
         (got.has(Code::encoded) && naive::may_be_encoded(input));
}

}  // namespace

void model(std::string_view input) {
  if (naive::may_be_retyped(input) || naive::may_have_arrays(input)) return;
  Choices choices{input};
  const Options options = some_options(choices);
  const naive::Pattern expected = naive::read(input, options.format);
  const Reading got{Reading::AsOneFile{}, input, options};
  if (got.has(Code::merge_conflict))
    return require(input.find("<<<<<<<") != npos || input.find(">>>>>>>") != npos,
                   "only a conflict is taken for one");
  // A refusal comes before the notes that would tell why the model sees another input.
  if (!got.result.format && naive::may_be_encoded(input)) return;
  require(got.result.format == expected.format, "the model agrees on the format");
  if (!expected.format)
    return require(got.result.status == Status::unsupported, "no format is unsupported");
  require(got.has(Code::tree_too_large) == expected.too_large, "the model agrees on a refusal");
  if (expected.too_large || expected.may_leave_the_plane) return;
  require((got.result.status == Status::damaged) == expected.damaged ||
              (!expected.damaged && is_suspected_with_reason(input, got)),
          "the model agrees on the status");
  if (expected.tree_population) {
    const double most = std::min(*expected.tree_population, 0x1p64);
    return require(std::abs(static_cast<double>(got.tree_population) - most) <= most * 1e-12,
                   "the model agrees on a tree's population");
  }
  require(got.cells() == normalised(expected.cells), "the model agrees on the cells");
}

}  // namespace lifesax::fuzz
