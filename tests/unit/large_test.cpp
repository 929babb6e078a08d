// Files of 32 MiB, clean and damaged, mainly for the sanitizers to watch.
#include "support.hpp"
#include "targets.hpp"
#include "workloads.hpp"

#include <algorithm>

namespace lifesax::test {
namespace {

// For the formats that the benchmarks have no workload of.
struct Repeating {
  std::string_view name;
  std::string_view head;
  std::string_view unit;
  std::string_view tail;
};

constexpr auto repeating = std::to_array<Repeating>(
    {{"macrocell", "[M2]\n", "$..*$...*$.***$*.*.*.*$.*.*.*.*$**$\n", "4 1 2 3 4\n"},
     {"mcell", "#MCell 4.20\n#RULE 23/3/99\n", "#L 3.A2B$12.aC.A$5A$\n", ""},
     {"dblife", "! Rows\n2k1h@!\n", "2O3.O12.O.O\n", ""},
     {"grid", "", "..x.xx.x...xx.x.\n", ""},
     {"apgcode", "xp2_", "1234w5vy3az", "1\n"},
     {"csv", "x,y\n", "123,-456\n", ""}});

class LargeRepeatingFile : public testing::TestWithParam<Repeating> {};

TEST_P(LargeRepeatingFile, IsReadCleanAndDamaged) {
  const auto& [format, head, unit, tail] = GetParam();
  std::string input =
      std::string{head} + repeated(unit, (32 << 20) / unit.size()) + std::string{tail};
  Ignoring sink;
  const Result clean = read_buffer(input, sink);
  EXPECT_EQ(clean.status, Status::ok);
  EXPECT_EQ(name(clean.format.value_or(Format::life105)), format == "csv" ? "life106" : format);

  fuzz::Choices choices{std::uint64_t{105}};
  for (int faults = 0; faults < 3000; ++faults)
    input[100'000 + choices.below(input.size() - 200'000)] =
        choices.pick(std::string_view{"?\xFF-\x01"});
  const Result damaged = read_buffer(input, sink);
  EXPECT_EQ(damaged.status, Status::damaged);
  EXPECT_EQ(damaged.offset, input.size());
}

INSTANTIATE_TEST_SUITE_P(Large, LargeRepeatingFile, testing::ValuesIn(repeating),
                         [](const auto& file) { return std::string{file.param.name}; });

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
