// A naive whole-file reader agrees on the format, the status and the cells.
#include "model/model.hpp"
#include "targets.hpp"

#include <cmath>

namespace lifesax::fuzz {

void model(std::string_view input) {
  Choices choices{input};
  const Options options = some_options(choices);
  const naive::Pattern expected = naive::read(input, options.format);
  const Reading got{input, options};
  require(got.result.format == expected.format, "the model agrees on the format");
  if (!expected.format)
    return require(got.result.status == Status::unsupported, "no format is unsupported");
  require(got.has(Code::tree_too_large) == expected.too_large, "the model agrees on a refusal");
  if (expected.too_large || expected.may_leave_the_plane) return;
  require((got.result.status == Status::damaged) == expected.damaged,
          "the model agrees on the status");
  if (expected.tree_population) {
    const double most = std::min(*expected.tree_population, 0x1p64);
    return require(std::abs(static_cast<double>(got.tree_population) - most) <= most * 1e-12,
                   "the model agrees on a tree's population");
  }
  require(got.cells() == normalised(expected.cells), "the model agrees on the cells");
}

}  // namespace lifesax::fuzz
