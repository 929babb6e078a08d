// Trees: their limits, their budget of cells, cropping, and writing them.
#include "support.hpp"

#include <sstream>

namespace lifesax::test {
namespace {

// A leaf, and then each level made of the node before, which `quarters` names as `n`.
std::string tower(std::string_view leaf, std::string_view quarters, int top_level) {
  std::string text = "[M2]\n" + std::string{leaf} + '\n';
  for (int level = 4; level <= top_level; ++level) {
    text += std::to_string(level);
    for (const char quarter : quarters)
      text += ' ' + (quarter == 'n' ? std::to_string(level - 3) : "0");
    text += '\n';
  }
  return text;
}

std::string solid(int level) { return tower(repeated("********$", 8), "nnnn", level); }

Summary cropped(std::string_view input, Box region) {
  Summarizer summarizer;
  read_buffer(input, summarizer, {.region = region});
  return summarizer.summary();
}

struct CountingRuns : Sink {
  void on_run(const lifesax::Run& run) override { cells += run.length; }
  void on_diagnostic(const Diagnostic& diagnostic) override {
    codes.push_back(name(diagnostic.code));
  }

  std::uint64_t cells = 0;
  Codes codes;
};

TEST(Tree, PastItsBudgetNoRunIsGiven) {
  CountingRuns within;
  EXPECT_EQ(read_buffer(solid(5), within, {.max_cells = 1024}).status, Status::ok);
  EXPECT_EQ(within.cells, 1024);
  for (const int level : {5, 40}) {
    CountingRuns past;
    Summarizer summarizer;
    Tee both{summarizer, past};
    EXPECT_EQ(read_buffer(solid(level), both, {.max_cells = 1023}).status, Status::unsupported);
    EXPECT_EQ(std::tuple(past.cells, past.codes), std::tuple(0, Codes{"too-many-cells"}));
  }
}

TEST(Tree, APopulationPast64BitsStaysSaturatedInALargerSquare) {
  const Summary summary = summary_of(solid(32) + "33 30 0 0 0\n");
  EXPECT_TRUE(summary.saturated);
  EXPECT_FALSE(summary.population_exact);
}

TEST(Tree, AFullPixelCountsItsCellsUpTo32Bits) {
  for (const auto& [level, cells] :
       {std::pair{17, 1U << 30}, {18, 0xFFFFFFFFU}, {19, 0xFFFFFFFFU}}) {
    Raster raster{8};
    read_buffer(solid(level), raster);
    EXPECT_EQ(raster.scale(), 1U << (level - 2));
    EXPECT_EQ(raster.count(1, 1), cells) << level;
  }
}

TEST(Tree, ARootOfTheHighestLevelKeepsItsNumber) {
  struct : Sink {
    void on_tree(const Tree& tree) override { root = tree.root(); }
    std::uint32_t root = 0;
  } sink;
  read_buffer(tower("*$", "n000", 64) + "65 0 0 0 62\n", sink);
  EXPECT_EQ(sink.root, 63);
}

TEST(Tree, ARowTooWideToListIsRefused) {
  CountingRuns sink;
  read_buffer(tower("*$", "nn00", 30), sink);
  EXPECT_EQ(sink.codes, Codes{"tree-too-large"});
}

TEST(Tree, NodesAndLevelsFromBothSides) {
  EXPECT_EQ(codes_of(solid(5), {.max_nodes = 3}), Codes{});
  EXPECT_EQ(codes_of(solid(5), {.max_nodes = 2}), Codes{"tree-too-large"});
  const std::string deep = "[M2]\n999999 0 0 0 0\n1000000 1 0 0 0\n";
  EXPECT_EQ(codes_of(deep), Codes{});
  EXPECT_EQ(codes_of(deep + "1000001 2 0 0 0\n"), Codes{"tree-too-large"});
  EXPECT_EQ(codes_of("[M2]\n1000001 0 0 0 0\n"), Codes{"bad-node"});
}

TEST(Tree, ADeepChainKeepsTheCellsInside64Bits) {
  const std::string chain = tower("*$", "n000", 50'000);
  EXPECT_EQ(cells_of(chain + "50001 0 0 0 49998\n"), (Cells{{0, 1}}));
  EXPECT_EQ(codes_of(chain + "50001 49998 0 0 49998\n"), Codes{"out-of-range"});
  EXPECT_EQ(cells_of(chain + "50001 49998 0 0 49998\n"), (Cells{{0, 1}}));
}

TEST(Tree, ThePopulationIsExactUpTo64Bits) {
  constexpr std::int64_t half = std::int64_t{1} << 31;
  const Summary most = cropped(solid(34), {-2 * half, 1, 0, 2 * half - 1});
  EXPECT_EQ(std::tuple(most.population, most.population_exact),
            std::tuple(~std::uint64_t{0}, true));
  EXPECT_TRUE(summary_of(solid(32)).saturated);
  constexpr std::int64_t edge = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ(summary_of(solid(70)).box, (Box{-edge - 1, -edge - 1, edge, edge}));
}

TEST(Tree, ALeafHasEightRowsOfEight) {
  EXPECT_EQ(codes_of("[M2]\n*$\n$$$$$$$.......*$\n4 1 2 0 0"), Codes{});
  for (const char* leaf : {"........*$", "$$$$$$$$*$", "* *$", "?*$"}) {
    EXPECT_EQ(codes_of("[M2]\n*$\n" + std::string{leaf} + "\n4 1 2 0 0\n"), Codes{"bad-cell"})
        << leaf;
  }
}

TEST(Tree, ANinthCellOrRowDoesNotSpillIntoTheLeaf) {
  EXPECT_EQ(cells_of("[M2]\n.*$$$$$$$$*$\n4 1 0 0 0\n"), cells_of("[M2]\n.*$\n4 1 0 0 0\n"));
  EXPECT_EQ(cells_of("[M2]\n*.......*$\n4 1 0 0 0\n"), cells_of("[M2]\n*.......?$\n4 1 0 0 0\n"));
}

TEST(Tree, ASmallRootGrowsOnlyToTheLowestLevel) {
  struct Level : Sink {
    void on_tree(const Tree& tree) override { level = tree.level(); }
    std::uint32_t level = 0;
  } sink;
  for (const char* input : {"[M2]\n*$\n", "[M2]\n*$\n4 1 0 0 0\n"}) {
    read_buffer(input, sink);
    EXPECT_EQ(sink.level, 4) << input;
  }
}

TEST(Tree, ATimelineMayLeaveNodesUnused) {
  EXPECT_EQ(codes_of("[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n4 0 1 0 0\n#FRAME 1 3\n"),
            Codes{"timeline"});
}

TEST(Tree, EachRunOfAFullBatchPointsAtItsLeaf) {
  struct Spans : Sink {
    void on_runs(const Runs& runs) override {
      for (const Span& span : runs.spans()) offsets.push_back(span.offset);
    }
    std::vector<std::uint64_t> offsets;
  } sink;
  // Each cell differs from its neighbours, and so is a run of its own.
  read_buffer("[M2]\n#R Any\n1 1 2 1 2\n2 1 1 1 1\n3 2 2 2 2\n4 3 3 3 3\n5 4 4 4 4\n", sink);
  EXPECT_EQ(sink.offsets, std::vector<std::uint64_t>(1024, 12));
}

TEST(KeptTree, OutlastsItsParserAndSaysWhenItIsTooLargeToList) {
  struct Keeper : Sink {
    void on_tree(const Tree& given) override { tree = given; }
    std::optional<Tree> tree;
  } keeper;
  EXPECT_EQ(read_buffer(solid(5), keeper, {.max_cells = 100}).status, Status::ok);
  std::uint64_t cells = 0;
  const auto count = [&](const Runs& runs) {
    for (const std::uint64_t length : runs.lengths) cells += length;
    return true;
  };
  EXPECT_FALSE(keeper.tree->for_each_batch(count));
  EXPECT_TRUE(keeper.tree->cropped({0, 0, 9, 9}).for_each_batch(count));
  EXPECT_EQ(cells, 100);
}

TEST(Crop, ALongEdgeThroughATreeCostsOnlyItsDistinctNodes) {
  const Box region{-1'000'000'007, -3, 1'000'000'001, 4'000'000'000};
  const Summary summary = cropped(solid(60), region);
  EXPECT_EQ(summary.box, region);
  EXPECT_EQ(summary.population, std::uint64_t{2'000'000'009} * 4'000'000'004);
}

TEST(Crop, EachFormatGivesTheSameCells) {
  const std::string gun = bytes_of(LIFESAX_SOURCE_DIR "/corpus/seeds/formats/gun.rle");
  for (const Format format : writable) {
    const Summary summary = cropped(written_as(format, gun), {1, 2, 20, 5});
    EXPECT_EQ(std::tuple(summary.population, summary.box), std::tuple(15, Box{1, 2, 20, 5}))
        << name(format);
  }
  Sink sink;
  EXPECT_THROW(Parser(sink, {.region = Box{1, 0, 0, 0}}), std::invalid_argument);
}

TEST(MacrocellWriter, KeepsTextRuleGenerationAndPosition) {
  EXPECT_EQ(written_as(Format::macrocell,
                       "#CXRLE Pos=0,1 Gen=5\n#N G\nx = 3, y = 3, rule = Life\nbo$2bo$3o!"),
            "[M2] (lifesax)\n#R B3/S23\n#G 5\n#N G\n.*$..*$***$\n4 0 0 0 1\n");
  EXPECT_EQ(written_as(Format::macrocell, "#P 0 1\nx = 1, y = 1, rule = WireWorld\nA!"),
            "[M2] (lifesax)\n#CLL state-numbering golly\n#R WireWorld\n1 1 0 0 0\n2 1 0 0 0\n3 2 0 "
            "0 0\n4 0 0 0 3\n");
}

TEST(MacrocellWriter, SmallLeavesOfOneLiveStateAreWrittenAsTwoStates) {
  const std::string tree = "[M2]\n1 1 0 0 0\n2 1 0 0 0\n3 2 0 0 0\n4 3 0 0 0\n";
  EXPECT_TRUE(written_as(Format::macrocell, tree).ends_with("\n*$\n4 1 0 0 0\n"));
  EXPECT_TRUE(written_as(Format::rle, tree).ends_with("\no!\n"));
}

TEST(MacrocellWriter, TheRootIsTheSmallestThatHoldsTheCells) {
  const auto level_for = [](const char* cells) {
    const std::string tree = written_as(Format::macrocell, std::string{"#Life 1.06\n"} + cells);
    return std::stoi(tree.substr(tree.rfind('\n', tree.size() - 2) + 1));
  };
  EXPECT_EQ(level_for("-16 -15\n15 16\n"), 5);
  for (const char* outside : {"-17 0\n", "16 0\n", "0 -16\n", "0 17\n"})
    EXPECT_EQ(level_for(outside), 6) << outside;
}

TEST(MacrocellWriter, NeitherATreeNorALongRunIsExpanded) {
  EXPECT_EQ(written_as(Format::macrocell, solid(40)).substr(15), solid(40).substr(5));
  const std::string line =
      written_as(Format::macrocell, "3b999999999999999o!", {.max_memory = 20'000});
  EXPECT_EQ(summary_of(line).population, 999'999'999'999'999);
  EXPECT_EQ(summary_of(line).box, (Box{3, 0, 1'000'000'000'000'001, 0}));
}

}  // namespace
}  // namespace lifesax::test
