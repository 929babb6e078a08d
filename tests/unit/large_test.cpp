// Files of 32 MiB, clean and damaged, mainly for the sanitizers to watch.
#include "support.hpp"
#include "targets.hpp"
#include "workloads.hpp"

#include <algorithm>

namespace lifesax::test {
namespace {

class LargeFile : public testing::TestWithParam<std::string_view> {};

TEST_P(LargeFile, IsReadCleanAndDamaged) {
  std::string input = bench::workload(GetParam(), 32 << 20);
  const auto read = [&](Status expected) {
    Summarizer summarizer;
    const Result result = read_buffer(input, summarizer);
    EXPECT_EQ(result.status, expected);
    EXPECT_EQ(result.offset, input.size());
    return static_cast<double>(summarizer.summary().population);
  };
  const double clean = read(Status::ok);
  EXPECT_GT(clean, 1e6);

  fuzz::Choices choices{std::uint64_t{105}};
  for (int faults = 0; faults < 3000; ++faults) {
    input[100 + choices.below(input.size() - 200)] =
        choices.pick(std::string_view{"?\xFF#\n-9\x01"});
  }
  EXPECT_NEAR(read(Status::damaged), clean, clean / 10);
}

INSTANTIATE_TEST_SUITE_P(Large, LargeFile, testing::ValuesIn(bench::kinds),
                         [](const auto& kind) { return std::string{kind.param}; });

TEST(LargeStream, OfPureDamageTakesConstantMemoryAndLinearWork) {
  EXPECT_NO_THROW(
      fuzz::huge("32768|60000|#Life 1.05\n|\xFF?\x01 bad bytes, and then a line end\n|"));
}

TEST(LargeStream, OfOneRowTakesConstantMemoryAndLinearWork) {
  EXPECT_NO_THROW(fuzz::huge("32768|60000|#Life 1.05\n#P 0 0\n|.*|"));
}

}  // namespace
}  // namespace lifesax::test
