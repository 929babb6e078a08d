// Cases at a boundary, where a slip of one operator would pass every other test.
#include "support.hpp"

#include <set>
#include <sstream>
#include <utility>

namespace lifesax::test {
namespace {

TEST(Boundary, ARunMayReachTheEdgeOfItsGridFromAnyStart) {
  const std::string top = "#CXRLE Pos=0,0\n";
  EXPECT_EQ(codes_of(top + "x = 2, y = 1, rule = B3/S23:T4,4\n2o!\n"), Codes{});
  EXPECT_EQ(codes_of(top + "x = 3, y = 1, rule = B3/S23:T4,4\n3o!\n"), Codes{"outside-grid"});
}

TEST(Boundary, AWordIsBrokenOnlyPast8000BytesAndBetweenCharacters) {
  const auto lines_of = [](const std::string& word) {
    return summary_of(written_as(Format::rle, "!Name:\n!" + word + "\nO\n")).description;
  };
  using Lines = std::vector<std::string>;
  const std::string longest = repeated("a", 8000);
  EXPECT_EQ(lines_of(longest + " b"), (Lines{longest, "b"}));
  EXPECT_EQ(lines_of(longest + 'b'), (Lines{longest, "b"}));
  for (std::size_t before = 7997; before <= 8000; ++before) {
    const std::string start = longest.substr(0, before);
    EXPECT_EQ(lines_of(start + "\U0001F680"), (Lines{start, "\U0001F680"})) << before;
  }
}

TEST(Boundary, ATaggedCommentOf8000BytesIsKeptAsItStood) {
  for (const std::size_t size : {std::size_t{8000}, std::size_t{8001}}) {
    const std::string line = "#CSYNTH " + repeated("a", size - 8) + '\n';
    EXPECT_EQ(written_as(Format::rle, line + "x = 1, y = 1\no!").find(line) != std::string::npos,
              size == 8000);
  }
}

TEST(Boundary, TheLastValuesThatAreTakenAreTheStatedOnes) {
  EXPECT_NO_THROW(Raster{16384});
  EXPECT_EQ(why_golly_refuses("W254", Format::rle), "");
  EXPECT_EQ(name(static_cast<RuleFamily>(static_cast<int>(RuleFamily::investigator) + 1)),
            "unknown");
}

TEST(Boundary, TheFormatComesFirstInEachPatternOfALongText) {
  const std::string log =
      log_of(repeated("Some words.\n", 4000) + "[code]\n#C a\n*.\n.*\n[/code]\n", {.each = true});
  EXPECT_LT(log.find(" format "), log.find(" comment "));
}

TEST(Boundary, APulledBatchHasEachRunOnceAndAtMost65536) {
  RunReader reader;
  const std::string input = "x = 400000, y = 1\n" + repeated("ob", 200'000) + '!';
  reader.feed(input);
  reader.finish();
  std::int64_t next = 0;
  for (Runs runs = reader.next(); !runs.empty(); runs = reader.next()) {
    ASSERT_LE(runs.size(), 65536);
    for (const std::int64_t x : runs.x) ASSERT_EQ(x, std::exchange(next, next + 2));
  }
  EXPECT_EQ(next, 400'000);
}

TEST(Boundary, AListOfPairsIsWeighedExactlyBeforeItIsWritten) {
  for (const char* start : {"-50000", "100000", "-99999"}) {
    const std::string input = std::string{"#CXRLE Pos="} + start + ",-15\nx = 0, y = 0\n70000o!";
    const auto within = [&](std::uint64_t bytes) {
      return fuzz::convert(input, {}, Format::life106,
                           {.max_output = bytes, .version_line = false});
    };
    const std::size_t size = within(1 << 24).bytes.size();
    EXPECT_FALSE(within(size).refusal) << start;
    EXPECT_EQ(std::pair(within(size - 1).refusal.has_value(), within(size - 1).bytes.size()),
              std::pair(true, std::size_t{0}))
        << start;
  }
}

TEST(Boundary, AnUnderscoreIsKeptOnlyWhereGollyTakesIt) {
  const auto written = [](const std::string& rule) {
    return summary_of(written_as(Format::rle, "x = 1, y = 1, rule = " + rule + "\no!")).rule;
  };
  EXPECT_EQ(written("B2a_S3"), "B2a_S3");
  EXPECT_EQ(written("B2_S3"), "B2/S3");
}

TEST(Boundary, AGridNeedsOnlyOneSide) {
  const auto grid_of = [](const char* suffix) {
    return summary_of(std::string{"x = 1, y = 1, rule = B3/S23:"} + suffix + "\no!\n").grid;
  };
  EXPECT_EQ(grid_of("T5,0"), (BoundedGrid{'T', 5, 0}));
  EXPECT_EQ(grid_of("T0,5"), (BoundedGrid{'T', 0, 5}));
  EXPECT_EQ(grid_of("T0,0"), std::nullopt);
}

TEST(Boundary, ACountAcrossTwoPiecesOfOneLineIsNotSplit) {
  for (std::size_t before = 4090; before < 4098; ++before) {
    const std::string input =
        "x = " + std::to_string(before + 1234) + ", y = 1\n" + repeated("b", before) + "1234o!\n";
    EXPECT_EQ(codes_of(input), Codes{}) << before;
    EXPECT_EQ(summary_of(input).population, 1234) << before;
  }
}

TEST(Boundary, ARunFromARowSpansOnlyItsOwnBytes) {
  const Reading reading{"!\n..OOO.O\n"};
  ASSERT_EQ(reading.runs.size(), 2);
  EXPECT_EQ(std::tuple(reading.runs[0].span.offset, reading.runs[0].span.length), std::tuple(4, 3));
}

TEST(Boundary, TheFirstRowPastTheStatedHeightIsMarkedHoweverFarDownItIs) {
  for (const int height : {1, 500, 2999}) {
    const Summary summary =
        summary_of("x = 1, y = " + std::to_string(height) + '\n' + repeated("o$\n", 3000) + '!');
    EXPECT_EQ(summary.diagnostics.at(0).span.line, height + 2);
  }
}

TEST(Boundary, TheCornerOfSoundDblifeIsNoGuess) {
  const Reading reading{"2k1h@!\n2O\n"};
  ASSERT_EQ(reading.blocks.size(), 1);
  EXPECT_EQ(reading.blocks[0].origin, (Point{-1, -2}));
  EXPECT_FALSE(reading.blocks[0].guessed);
}

TEST(Boundary, DblifeMayMoveToEachEdgeOfThePlane) {
  using Limits = std::numeric_limits<std::int64_t>;
  EXPECT_EQ(cells_of("9223372036854775807l9223372036854775808k@!\nO\n"),
            (Cells{{Limits::max(), Limits::min()}}));
}

TEST(Boundary, AnUnusedNodeAsLargeAsTheRootIsNoSignOfACut) {
  EXPECT_EQ(codes_of("[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0\n"), Codes{"unused-node"});
}

TEST(Boundary, SmallLeavesOfTwoStatesAreJoinedFromAllFourQuarters) {
  const std::string tree = "[M2]\n#R B3/S23\n1 1 0 1 1\n2 1 1 0 1\n3 2 0 2 2\n4 3 0 0 3\n";
  EXPECT_EQ(cells_of(tree).size(), 54);
  EXPECT_EQ(cells_of(written_as(Format::macrocell, tree)), cells_of(tree));
}

TEST(Boundary, NoSquareIsWrittenTwiceAfterTheTableHasGrown) {
  fuzz::Choices choices{std::uint64_t{105}};
  std::string half;
  for (int cell = 1; cell <= 512 * 64; ++cell)
    half += std::string{choices.one_in(2) ? "O" : "."} + (cell % 512 == 0 ? "\n" : "");
  const std::string soup = "!\n" + half + half;
  const std::string tree = written_as(Format::macrocell, soup);
  EXPECT_EQ(cells_of(tree), cells_of(soup));
  std::istringstream lines{tree};
  std::set<std::string> seen;
  for (std::string line; std::getline(lines, line);) EXPECT_TRUE(seen.insert(line).second) << line;
}

TEST(Boundary, ATreeIsDrawnAsItsRunsAreAtEveryScale) {
  const std::string tree =
      "[M2]\n#R 23/3/9\n1 2 0 3 4\n2 1 1 0 1\n3 2 0 2 2\n4 3 0 3 3\n5 4 0 0 4\n";
  for (const std::uint32_t side : {2U, 4U, 8U, 16U, 32U, 1024U}) {
    Raster drawn{side};
    Raster listed{side};
    read_buffer(tree, drawn);
    read_buffer(written_as(Format::rle, tree), listed);
    ASSERT_EQ(drawn.origin(), listed.origin());
    for (std::uint32_t at = 0; at < 32 * 32; ++at)
      ASSERT_EQ(drawn.count(at % 32, at / 32), listed.count(at % 32, at / 32)) << side;
  }
}

TEST(Boundary, ANameAsksForItsFormatInAnyCase) {
  EXPECT_EQ(core::format_for_name("GUN.RLE"), Format::rle);
  EXPECT_EQ(core::format_for_name("gun.Mc.GZ"), Format::macrocell);
  EXPECT_EQ(core::format_for_name("gun.gz"), std::nullopt);
}

TEST(Boundary, PrintableKeepsCharactersOfEachLengthAndSpellsOutTheRest) {
  for (const char* text : {"é", "ก", "生", "\U0001F600"}) EXPECT_EQ(printable(text), text);
  EXPECT_EQ(printable("é or 生 in text"), "é or 生 in text");
  EXPECT_EQ(printable("\x80\xFF"), "\\x80\\xff");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "\\u202e");
}

TEST(Boundary, PrintableKnowsWhereUnicodeHasCharacters) {
  for (const char* text : {"\u00A1", "\u0800", "\uD7FF", "\uE000", "\U00010000", "\U0010FFFF"})
    EXPECT_EQ(printable(text), text);
  // Too long a spelling of each length, the first and last surrogates, and one past the end.
  for (const char* text : {"\xC1\xBF", "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF", "\xED\xA0\x80",
                           "\xED\xBF\xBF", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(printable(text).size(), 4 * std::string_view{text}.size()) << printable(text);
  }
}

TEST(Boundary, AReportShows72BytesOfALongLineWith48BeforeTheCaret) {
  const auto excerpt_of = [](std::size_t before, std::size_t after) {
    const std::string row = repeated(".", before) + '?' + repeated("*", after);
    const std::string report = load_buffer("!\n" + row + '\n').reports.at(0);
    return report.substr(report.find('\n') + 1);
  };
  const std::string shown = repeated(".", 48) + '?' + repeated("*", 23);
  EXPECT_EQ(excerpt_of(48, 23), "  " + shown + "\n  " + repeated(" ", 48) + "^\n");
  EXPECT_EQ(excerpt_of(49, 24), "  …" + shown + "…\n  " + repeated(" ", 49) + "^\n");
}

TEST(Boundary, TheValueAfterAnEnumerationsLastHasNoName) {
  EXPECT_EQ(name(Status{3}), "unknown");
  EXPECT_EQ(name(Severity{3}), "unknown");
  EXPECT_EQ(name(Description::Kind{6}), "unknown");
  EXPECT_EQ(name(Loss{12}), "unknown");
  EXPECT_EQ(name(static_cast<Format>(core::format_table().rows.size())), "unknown");
}

TEST(Boundary, TwoColumnsOfBitsArePairsAndThreeAreAGrid) {
  EXPECT_EQ(summary_of("0,1\n1,1\n").format, Format::life106);
  EXPECT_EQ(codes_of("0,1\n1,1\n"), Codes{"two-readings"});
  EXPECT_EQ(codes_of("0,1\n"), Codes{});
  EXPECT_EQ(codes_of("0 1\n"), Codes{});
  EXPECT_EQ(summary_of("0,1,1\n1,1,0\n").format, Format::grid);
}

TEST(Boundary, ATenthOfAGridOfBitsMayBeDamaged) {
  EXPECT_EQ(codes_of("01101\n10?01\n"), Codes{"bad-cell"});
  EXPECT_EQ(codes_of("01101\n10?1\n"), Codes{"unsupported-format"});
}

TEST(Boundary, APrefixWithNoStateIsMarkedWhereItStands) {
  const Summary summary = summary_of("x = 3, y = 1, rule = Any\np.pA!\n");
  EXPECT_EQ(summary.diagnostics.at(0).column, 1);
}

TEST(Boundary, ALongRunThatMemoryCannotHoldStillCounts) {
  const std::string input = "#Life 1.05\n#P 0 0\n*\n#P 0 5\n" + repeated("*", 200) + '\n';
  Summarizer summarizer{{.max_memory = 0}};
  read_buffer(input, summarizer);
  summarizer.on_run({{}, {0, 9}, 1000});
  summarizer.on_run({{}, {0, 11}, 64});
  EXPECT_EQ(summarizer.summary().population, 1265);
}

TEST(Boundary, PlaintextThatWouldPassItsLimitIsRefusedBeforeItsFirstRow) {
  std::ostringstream out;
  Writer writer{out, Format::plaintext, {.max_output = 1'000'000}};
  EXPECT_THROW(read_buffer("x = 0, y = 0\no400000$400000b400000o!\n", writer), LimitError);
  EXPECT_EQ(out.str(), "");
}

TEST(Boundary, OnlyADescriptionThatLooksLikeAKeyIsSetApart) {
  EXPECT_EQ(written_as(Format::plaintext, "#C Word\n#C Name: no\n#C See also: this\no!\n"),
            "!Name:\n!Word\n! Name: no\n!See also: this\nO\n");
}

}  // namespace
}  // namespace lifesax::test
