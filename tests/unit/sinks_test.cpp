// The summary, the cell set, the filter and the tee.
#include "support.hpp"

namespace lifesax::test {
namespace {

constexpr std::string_view overlapping = "#Life 1.05\n#P 0 0\n**\n.\n**\n#P 1 0\n**\n#P 9 9\n";

std::string scattered(int cells) {
  std::string text = "#Life 1.06\n";
  for (int i = 0; i < cells; ++i) text += std::to_string(i * 100) + " 0\n";
  return text;
}

TEST(Summary, CountsACellOfTwoBlocksOnce) {
  const Summary summary = summary_of(overlapping, {.max_blocks = 2});
  EXPECT_EQ(summary.population, 5);
  EXPECT_TRUE(summary.population_exact);
  EXPECT_EQ(summary.box, (Box{0, 0, 2, 2}));
  EXPECT_DOUBLE_EQ(summary.density, 5.0 / 9);
  EXPECT_EQ(summary.blocks, 3);
  ASSERT_EQ(summary.block_table.size(), 2);
  const BlockSummary& first = summary.block_table[0];
  EXPECT_EQ(std::tuple(first.span.offset, first.width, first.height, first.cells),
            std::tuple(11, 2, 3, 4));
}

TEST(Summary, RowsAcrossTileEdgesAreCountedOnce) {
  for (int x = -70; x < 70; ++x) {
    const std::string block =
        "#P " + std::to_string(x) + " -1\n" + repeated("*.*" + std::string(61, '*') + '\n', 2);
    const Summary summary =
        summary_of("#Life 1.05\n#P -500 -9\n*\n#P 500 9\n*\n" + repeated(block, 2));
    EXPECT_EQ(summary.population, 2 + 2 * 63) << x;
  }
}

TEST(Summary, ALongRunIsNeverExpanded) {
  EXPECT_EQ(summary_of("x = 999999999999, y = 1\n999999999999o!").population, 999'999'999'999);
}

TEST(Summary, SumsSaturateAndSaySo) {
  const std::string row = "18446744073709551615o";
  const std::string top = "#P -9223372036854775808 0\nx = 0, y = 0\n";
  EXPECT_FALSE(summary_of(top + row + '!').saturated);
  const Summary summary = summary_of(top + row + "$o!");
  EXPECT_TRUE(summary.saturated);
  EXPECT_FALSE(summary.population_exact);
  EXPECT_EQ(summary.population, std::numeric_limits<std::uint64_t>::max());
}

TEST(Summary, PastItsMemoryThePopulationIsAnUpperBound) {
  const std::string twice = scattered(5000) + scattered(5000).substr(std::size("#Life 1.06"));
  EXPECT_EQ(summary_of(twice).population, 5000);
  const Summary summary = summary_of(twice, {.max_memory = 20'000});
  EXPECT_FALSE(summary.population_exact);
  EXPECT_GT(summary.population, 5000);
  EXPECT_LE(summary.population, 10'000);
}

TEST(Summary, KeepsAStatedAmountOfTextAndDiagnostics) {
  const std::string input = "#Life 1.06\n#C 12345678\n" + repeated("?\n", 101);
  EXPECT_FALSE(summary_of(input, {.max_text = 40}).text_cut);
  EXPECT_TRUE(summary_of(input, {.max_text = 39}).text_cut);
  EXPECT_EQ(summary_of(input).diagnostics.size(), 100);
  EXPECT_EQ(Reading{input}.result.damage, 101);
}

TEST(Summary, AllItsTextSharesOneAllowance) {
  // Each takes a byte more than its letters.
  const std::string input = "#N abc\n#O de\nx = 1, y = 1\no!\n@RULE A\n";
  EXPECT_FALSE(summary_of(input, {.max_text = 15}).text_cut);
  EXPECT_TRUE(summary_of(input, {.max_text = 14}).text_cut);
}

TEST(Summary, OnlyARefusalTakesThePlaceOfTheLastDiagnostic) {
  const auto count_and_last = [](Severity last) {
    Summarizer summarizer{{.max_diagnostics = 2}};
    Diagnostic diagnostic;
    for (const Severity severity : {Severity::damage, Severity::damage, last}) {
      diagnostic.severity = severity;
      ++diagnostic.span.offset;
      summarizer.on_diagnostic(diagnostic);
    }
    const std::vector<Diagnostic> kept = summarizer.summary().diagnostics;
    return std::tuple(kept.size(), kept.back().span.offset);
  };
  EXPECT_EQ(count_and_last(Severity::damage), std::tuple(2, 2));
  EXPECT_EQ(count_and_last(Severity::fatal), std::tuple(2, 3));
}

TEST(Summary, SpellsRulesOneWay) {
  for (const auto& [written, spelled] : {std::pair{"125/36", "B36/S125"},
                                         {"s125/b36", "B36/S125"},
                                         {"/2", "B2/S"},
                                         {"B234", "B234/S"},
                                         {"80/81", "B18/S08"},
                                         {"23/3:T20,20", "B3/S23:T20,20"},
                                         {"WireWorld", "WireWorld"}}) {
    EXPECT_EQ(summary_of("x = 0, y = 0, rule = " + std::string{written} + "\n!").rule, spelled);
  }
}

TEST(CellSet, FindsItsCellsAndNoOthers) {
  CellSet set;
  read_buffer(overlapping, set);
  EXPECT_TRUE(set.complete());
  EXPECT_EQ(set.size(), 5);
  EXPECT_TRUE(set.contains({2, 0}));
  EXPECT_FALSE(set.contains({0, 1}));
  EXPECT_FALSE(set.contains({64, 0}));
}

TEST(CellSet, CountsCellsThatFillSeveralSlabsOfMemory) {
  CellSet set;
  read_buffer(repeated("obo$", 20'000) + '!', set);
  EXPECT_EQ(set.size(), 40'000);
}

TEST(CellSet, StopsAtItsMemoryLimit) {
  for (const std::string& input : {scattered(50'000), repeated("999o$", 50'000) + '!'}) {
    CellSet set{1 << 20};
    EXPECT_TRUE(read_buffer(input, set).stopped);
    EXPECT_FALSE(set.complete());
  }
}

TEST(CellSet, ALongRunCostsNoMoreThanAShortOne) {
  CellSet set{1000};
  read_buffer("999999999999o!", set);
  EXPECT_TRUE(set.complete());
  EXPECT_EQ(set.size(), 999'999'999'999);
  EXPECT_TRUE(set.contains({999'999'999'998, 0}));
  EXPECT_FALSE(set.contains({999'999'999'999, 0}));
}

TEST(CellSet, LongRunsAndShortOnesMayOverlap) {
  CellSet set;
  for (const auto& [x, length] :
       {std::pair{-2, 5U}, {0, 300U}, {600, 300U}, {250, 400U}, {899, 3U}}) {
    set.on_run({{}, {x, 7}, length});
  }
  std::int64_t next = -2;
  set.for_each([&](Point cell) { EXPECT_EQ(cell, (Point{next++, 7})); });
  EXPECT_EQ(next, 902);
  EXPECT_EQ(set.size(), 904);
}

TEST(Filter, ChangesTheCellsOfEveryFormatAndPassesAStopBack) {
  struct Shift : Filter {
    using Filter::Filter;
    void on_run(const lifesax::Run& run) override {
      Filter::on_run({run.span, {run.origin.x + 10, run.origin.y}, run.length});
    }
  };
  for (const char* input : {"!Name: a\n.OO", "#N a\nb2o!"}) {
    Summarizer summarizer;
    Shift shift{summarizer};
    read_buffer(input, shift);
    EXPECT_EQ(summarizer.summary().box, (Box{11, 0, 12, 0}));
    EXPECT_EQ(summarizer.summary().name, "a");

    Transcript stopping{2};
    Shift stopped{stopping};
    EXPECT_TRUE(read_buffer(input, stopped).stopped);
    EXPECT_EQ(stopping.events, 2);
  }
}

TEST(Formats, EachRowIsInItsPlace) {
  std::uint8_t number = 0;
  for (const core::FormatRow& info : core::format_table().rows) {
    EXPECT_EQ(info.format, Format{number++});
    EXPECT_EQ(info.name, name(info.format));
  }
  EXPECT_EQ(name(Format{number}), "unknown");
}

TEST(Tee, OneSinksStopEndsTheParseAfterAllHaveHadTheEvent) {
  Transcript stopping{3};
  Transcript other;
  Tee both{stopping, other};
  EXPECT_TRUE(read_buffer(overlapping, both).stopped);
  EXPECT_EQ(other.events, 3);
  EXPECT_EQ(other.bytes, stopping.bytes);
}

}  // namespace
}  // namespace lifesax::test
