// Grids and lists as people type them, MCell, dblife and apgcodes.
#include "core/detect/sample.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace lifesax::test {
namespace {

TEST(Typed, EachSpellingOfABoatGivesItsCells) {
  const std::string one = "1.000000000000000000e+00";
  const std::string zero = "0.000000000000000000e+00";
  const std::string by_numpy = one + ' ' + one + ' ' + zero + '\n' + one + ' ' + zero + ' ' + one +
                               '\n' + zero + ' ' + one + '\n';
  for (const std::string& input : std::vector<std::string>{
           by_numpy, "[[1 1 0]\n [1 0 1]\n [0 1 0]]", "[[1, 1, 0],\n [1, 0, 1],\n [0, 1, 0]]",
           "1,0;1,0;0\n1;0;1\n0;1;0", "1\t1\t0\n1\t\t1\n\t1\t",
           "\"1\",\"1\",\"0\"\n\"1\",\"0\",\"1\"\n\"0\",\"1\",\"0\"",
           "TRUE,TRUE,FALSE\nTRUE,FALSE,TRUE\n,TRUE", "Boat\n\n110\n101\n010",
           "# # .\n# . #\n. # .", "\t\tOO.\n\t\tO.O\n\t\t.O.", "* * .\n* . *\n. * .",
           "0;0\n1;0\n0;1\n2;1\n1;2\n;\n", "x\ty\n0\t0\n1\t0\n0\t1\n2\t1\n1\t2",
           "row,col\n0,0\n0,1\n1,0\n1,2\n2,1",
           "[(0, 0),\n(1, 0),\n(0, 1),\n(2.0, 1),\n(1, 0.2e+01)]"}) {
    EXPECT_EQ(cells_of(input), (Cells{{0, 0}, {0, 1}, {1, 0}, {1, 2}, {2, 1}})) << input;
    EXPECT_EQ(Reading{input}.result.status, Status::ok) << input;
    EXPECT_NO_THROW(fuzz::model(input)) << input;
  }
}

TEST(Typed, LongNumbersOfOnesAndZerosAreStillPairs) {
  for (const char* input : {"x,y\n11111111,1\n10000000,110\n", "11111111;1\n10000000;110\n",
                            "x y\n11111111 1\n10000000 110\n"}) {
    EXPECT_EQ(cells_of(input), (Cells{{10000000, 110}, {11111111, 1}})) << input;
    EXPECT_EQ(codes_of(input), Codes{}) << input;
  }
  EXPECT_EQ(codes_of("0000000001\n00000,0001\n"), Codes{"bad-cell"});
}

TEST(Typed, AllThatIsLookedAtMayBeDead) {
  for (const auto& [dead, live] : {std::pair{"0.000000000000000000e+00 ", "1.0"},
                                   {"0,", "1"},
                                   {",", "1"},
                                   {"0", "1"},
                                   {"-", "X"},
                                   {". ", "O"}}) {
    const std::string wide = repeated(dead, 5000) + live + '\n';
    EXPECT_EQ(cells_of(wide), (Cells{{5000, 0}})) << dead;
    const std::string row = repeated(dead, 100);
    const std::string tall = repeated(row + '\n', 700).append(row).append(live);
    EXPECT_EQ(cells_of(tall), (Cells{{100, 700}})) << dead;
  }
}

TEST(Typed, AValueMayCrossTheEndOfAPiece) {
  const std::string input = repeated("1.00000,0.0000,", 2000) + "1\n";
  EXPECT_EQ(codes_of(input), Codes{});
  EXPECT_EQ(std::tuple(summary_of(input).population, summary_of(input).width),
            std::tuple(2001, 4001));
}

TEST(Typed, WhatIsNoCellOrNoWholeNumberIsDamage) {
  EXPECT_EQ(codes_of(repeated("1,0,1\n", 4) + "1,7,1\n"), Codes{"bad-cell"});
  EXPECT_EQ(codes_of("1,2\n3.5,4\n"), Codes{"bad-coordinates"});
  EXPECT_EQ(codes_of("x,y\nNaN,0\n1,2\n"), Codes{"bad-coordinates"});
  EXPECT_NE(log_of("x,y,alive\n1,0,1\n0,1,0\n").find("unsupported"), std::string::npos);
  EXPECT_EQ(codes_of("1,2\n1e19,4\n"), Codes{"out-of-range"});
  EXPECT_EQ(cells_of("9007199254740993,2\n"), (Cells{{9007199254740993, 2}}));
  EXPECT_EQ(codes_of("OO.\nO-O\n"), Codes{"bad-cell"});
}

TEST(Typed, ANoteNamesTheFormatThatGivesTheOtherReading) {
  for (const auto& [input, format, taken, other] :
       {std::tuple{"1 0\n1 1\n", Format::grid, Cells{{1, 0}, {1, 1}},
                   Cells{{0, 0}, {0, 1}, {1, 1}}},
        {"1,0\n1,1\n", Format::grid, {{1, 0}, {1, 1}}, {{0, 0}, {0, 1}, {1, 1}}},
        {". O\n", Format::plaintext, {{1, 0}}, {{2, 0}}}}) {
    const Diagnostic note = summary_of(input).diagnostics.at(0);
    EXPECT_NE(note.message.find("--format " + std::string{name(format)}), std::string::npos);
    EXPECT_EQ(cells_of(input), taken);
    EXPECT_EQ(cells_of(input, {.format = format}), other);
  }
}

TEST(Typed, CsvIsAHeadingAndPairs) {
  EXPECT_EQ(written_as(Format::csv, "#N =1+1\n#P -1 5\nx = 2, y = 1\n2o!"), "x,y\n-1,5\n0,5\n");
  EXPECT_EQ(codes_of(written_as(Format::csv, "x = 0, y = 0\n!")), Codes{});
}

TEST(Typed, AValueOfAGridHasUpTo40Bytes) {
  const auto grid_with = [](std::size_t zeros) {
    return repeated("0,1,1\n", 10) + "0,1." + repeated("0", zeros) + ",1\n";
  };
  EXPECT_EQ(codes_of(grid_with(38)), Codes{});
  EXPECT_EQ(codes_of(grid_with(39)), Codes{"bad-cell"});
}

TEST(Typed, AnExponentHasUpToTwoDigits) {
  EXPECT_EQ(cells_of("x,y\n0." + repeated("0", 98) + "7e99,2\n"), (Cells{{7, 2}}));
  EXPECT_EQ(cells_of("x,y\n1,1\n0." + repeated("0", 99) + "7e100,2\n"), (Cells{{1, 1}}));
}

TEST(Typed, TwentyKindsOfCharacterAreProseUnlessMostOfTheInkIsCells) {
  const auto is_drawing = [](std::string_view letters, std::size_t dots) {
    const std::string line = "O" + repeated(" ", 40) + repeated(".", dots) + std::string{letters};
    return summary_of(line + '\n').format == Format::plaintext;
  };
  // With the cell, the space and the dot, these make twenty kinds.
  constexpr std::string_view letters = "acdefghijklmnpqrs";
  EXPECT_FALSE(is_drawing(letters, 16));
  EXPECT_TRUE(is_drawing(letters, 17));
  EXPECT_TRUE(is_drawing(letters.substr(1), 1));
}

TEST(Typed, TheCensusCountsLongRowsAsItCountsShortOnes) {
  for (const std::string& row : {repeated("..O", 300), repeated(".", 500) + "*",
                                 repeated("O.", 200) + "x" + repeated("*.", 200)}) {
    core::Census census;
    census.add(row);
    for (const char byte : {'.', 'O', '*', 'x'})
      EXPECT_EQ(census.count(byte), std::count(row.begin(), row.end(), byte)) << byte;
  }
}

TEST(Mcell, ARuleHasUpTo8192BytesOverAllItsLines) {
  const std::string rule = "#MCell 4.20\n" + repeated("#RULE " + repeated("a", 64) + '\n', 128);
  EXPECT_EQ(codes_of(rule + "#L A\n"), Codes{});
  EXPECT_EQ(codes_of(rule + "#RULE a\n#L A\n"), Codes{"bad-rule"});
}

TEST(Mcell, ItsRuleAndStatesAreGollys) {
  const auto file = [](const std::string& settings) {
    return "#MCell 4.20\n" + settings + "\n#L ACEH\n";
  };
  const std::string history =
      "#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
  for (const auto& [settings, ending] :
       {std::pair<std::string, std::string>{"#RULE 23/3\n#BOARD 9x8\n#WRAP 1",
                                            "Pos=-1,0\nx = 4, y = 1, rule = B3/S23:T9,8\n4o!"},
        {"#RULE /2/4\n#BOARD 9x8", "rule = /2/4:P9,8\nAC2A!"},
        {"#RULE 1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "rule = B3/S23\n4o!"},
        {history, "rule = LifeHistory\nACEA!"},
        {history + "\n#RULE ,0", "rule = LifeHistory\nAECD!"}}) {
    EXPECT_TRUE(written_as(Format::rle, file(settings)).ends_with(ending + '\n'))
        << written_as(Format::rle, file(settings));
    EXPECT_EQ(codes_of(file(settings)), Codes{});
  }
  EXPECT_EQ(codes_of(file("#L A\nsome words")), Codes{"text-in-body"});
  EXPECT_EQ(codes_of(file("") + "#L 1"), Codes{"unexpected-end"});
}

TEST(Dblife, MovesInEachDirectionAndCountsEmptyRows) {
  EXPECT_EQ(cells_of("5l2h3jk@!\n\n2.O\n"), (Cells{{5, 3}}));
  EXPECT_EQ(codes_of("9223372036854775808l@!\nO\n"), Codes{"bad-position"});
  EXPECT_EQ(codes_of("@!\nO\n@!\nO\n"), Codes{"second-pattern"});
}

TEST(Apgcode, GapsOfEverySize) {
  EXPECT_EQ(cells_of("xs5_1w1x1y01yzg"), (Cells{{0, 0}, {3, 0}, {7, 0}, {12, 0}, {52, 4}}));
  EXPECT_EQ(codes_of("xs1_1y"), Codes{"unexpected-end"});
  EXPECT_EQ(codes_of("xs1_1?1"), Codes{"bad-cell"});
  EXPECT_EQ(codes_of("xs4_33\nxs4_33\n"), Codes{"second-pattern"});
}

}  // namespace
}  // namespace lifesax::test
