// The switch behind the `short_cuts` target. If it did nothing, that target could not fail.
#include "support.hpp"
#include "support/usage.hpp"

namespace lifesax::test {
namespace {

std::uint64_t bytes_scanned(std::string_view input, unsigned short_cuts) {
  const std::uint64_t before = fuzz::usage().scanned;
  Ignoring sink;
  fuzz::parse_whole(input, sink, {}, {&fuzz::counting_kernels(), short_cuts});
  return fuzz::usage().scanned - before;
}

// The meter counts the kernels that only these two formats' short cuts call.
TEST(Tuning, SwitchingTheShortCutsOffChangesTheWork) {
  for (const std::string& input : {"#Life 1.06\n" + repeated("1 2\n", 100),
                                   "x = 3, y = 100\n" + repeated("obo$\n", 100) + '!'}) {
    EXPECT_NE(bytes_scanned(input, 0), bytes_scanned(input, ~0U)) << input.substr(0, 10);
  }
}

}  // namespace
}  // namespace lifesax::test
