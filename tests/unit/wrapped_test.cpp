// Patterns that have come through mail, forums, word processors and spreadsheets.
#include "support.hpp"

namespace lifesax::test {
namespace {

constexpr const char* glider_as_rle = "x = 3, y = 3\nbo$2bo$3o!\n";

Cells glider_cells() { return cells_of(glider_as_rle); }

bool has_code(std::string_view input, std::string_view code) {
  const Codes codes = codes_of(input);
  return std::count(codes.begin(), codes.end(), code) != 0;
}

std::string messages_of(std::string_view input) {
  std::string all;
  for (const Diagnostic& diagnostic : summary_of(input).diagnostics) all += diagnostic.message;
  return all;
}

TEST(Wrapped, ABacktickClosesAFileThatEndsInAComment) {
  const std::string post = "`#Life 1.05\n#P 4 4\n*\n#D a`\nThank you.\n";
  EXPECT_EQ(summary_of(post).description.front(), "a");
  EXPECT_EQ(std::pair(cells_of(post), codes_of(post)), std::pair(Cells{{4, 4}}, Codes{"wrapped"}));
}

TEST(Wrapped, AFenceInACommentOpensNothingBehindAMargin) {
  const std::string post = "Hello.\n\n>#N a\n>#C See [code]\n>x = 1, y = 1\n>o!\n";
  EXPECT_EQ(summary_of(post).name, "a");
}

TEST(Wrapped, WrittenTextKeepsABreakAtItsEnd) {
  for (const Format format : {Format::plaintext, Format::rle, Format::macrocell}) {
    const Summary copy =
        summary_of(written_as(format, "#N a<br>\n#C b<br>\nx = 5001, y = 1\no4999bo!"));
    EXPECT_EQ(std::pair(copy.name, copy.description.at(0)),
              (std::pair<std::string, std::string>{"a<br>", "b<br>"}));
  }
}

TEST(Wrapped, ThePatternIsFoundAmongOtherMarksAndMargins) {
  for (const char* post : {
           "Run `qfind`:\n```sh\n# go\nqfind\n```\n```\n.O.\n..O\nOOO\n```\n",
           "Use `O` for a live cell:\n[code]\n.O.\n..O\nOOO\n[/code]\n",
           "It is `bo$2bo$3o!`, I think.\n",
           "Not `xs4_33`, but\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\n",
           "> bo$2bo$3o!\n",
           "&gt; x = 3, y = 3\n&gt; bo$2bo$3o!\n",
           "def f():\n    # x = 3, y = 3\n    # bo$2bo$3o!\n    pass\n",
           "```diff\n+!Name: g\n+.O.\n+..O\n+OOO\n```\n",
           "> Look:\n> ```\n> .O.\n> ..O\n> OOO\n> ```\nYes.\n",
           "<p>Hi</p>\n<pre><code class=\"life\">.O.\n..O\nOOO</code></pre>\n",
           "`!Name: the `glider'\n.O.\n..O\nOOO`\n",
           "```\n[[0,1,0],[0,0,1],[1,1,1]]\n```\n",
       }) {
    EXPECT_EQ(cells_of(post), glider_cells()) << post;
    EXPECT_EQ(Reading{post}.result.status, Status::ok) << post;
    EXPECT_TRUE(has_code(post, "wrapped")) << post;
  }
}

TEST(Wrapped, WhatACleanFileSaysInItsCommentsIsNoWrapping) {
  for (const char* comments : {"# x = 2, y = 2\n# 2o$2o!\n", "#C [code]2o$2o![/code] or `2o$2o!`\n",
                               "#C wait… \\*really\\*<br>\n"}) {
    const std::string file = std::string{comments} + glider_as_rle;
    EXPECT_EQ(cells_of(file), glider_cells()) << file;
    EXPECT_EQ(codes_of(file), Codes{}) << file;
  }
}

TEST(Wrapped, ProseAndCodeWithMarksOrBannersAreNoPattern) {
  for (const char* text : {"The options:\n\n* ``first``\n* ``second``\n*\n",
                           "// ********\n#ifndef GUARD\nint main(void);\n",
                           "Title\n~~~~~\nSome words,\nand more words.\n***\n"})
    EXPECT_FALSE(has_code(text, "wrapped")) << text;
}

TEST(Wrapped, TextKeepsTheCharactersThatWereTyped) {
  const Summary summary = summary_of("!Name: wait…\n#\\*a\\*b\n.\\*\n");
  EXPECT_EQ(summary.name, "wait…");
  EXPECT_EQ(summary.description, std::vector<std::string>{"\\*a\\*b"});
  EXPECT_EQ(codes_of(std::string{glider_as_rle} + "and so on…\n"), Codes{});
}

TEST(Wrapped, AnUnevenIndentDoesNotEndRle) {
  EXPECT_EQ(cells_of("  x = 3, y = 3\n  bo$\n2bo$3o!\n"), glider_cells());
  EXPECT_EQ(codes_of("  x = 3, y = 3\nbo$2bo$3o!\n"), Codes{});
  EXPECT_EQ(summary_of("#N g\n  x = 3, y = 3\n  bo$2bo$3o!\n").name, "g");
}

TEST(Wrapped, CellsPastTheMarginAreDamage) {
  for (const char* post : {"> !Name: g\n> .O.\n> ..O\nOOO\n", "> !Name: g\n> .O.\n\nHm.\n\n> OOO\n",
                           " !Name: g\n .O.\n-..O\n+.OO\n OOO\n",
                           "> #Life 1.05\n> #D a long\nline\n> #P 0 0\n> **\n"}) {
    EXPECT_TRUE(has_code(post, "uncertain-edge")) << post;
  }
}

TEST(Wrapped, ASecondPatternBelowTheWrappingIsNoted) {
  EXPECT_EQ(codes_of("> !Name: a\n> OO\n[code]x = 1, y = 1\no![/code]\n"),
            (Codes{"wrapped", "second-pattern"}));
}

TEST(Wrapped, ADiagnosticShowsTheLineAsItIsInTheFile) {
  const Pattern pattern = load_buffer("> !Name: a\n> \\*\\*?\n");
  ASSERT_EQ(pattern.summary.diagnostics.at(1).code, Code::bad_cell);
  EXPECT_TRUE(pattern.reports.at(1).starts_with("<buffer>:2:7:"));
  EXPECT_TRUE(pattern.reports.at(1).ends_with("  > \\*\\*?\n        ^\n"));
}

TEST(Wrapped, NoSeamOfALongLineCutsAMarkOrACharacter) {
  for (std::size_t dead = 4080; dead < 4100; ++dead) {
    const Cells expected{{dead + 3, 0}};
    const std::string row = repeated(".", dead);
    for (const std::string& post :
         {"!\n" + row + "…O\n", "!\n" + row + "...\\*\n", "!\n" + row + "\u200B\u00AD...O\n",
          "[code]\n!Name:\n" + row + "...O[/code]\n", "!Name:<br>\n" + row + "...O<br />\n",
          "```\n!Name:\n" + row + "...O```\n"}) {
      EXPECT_EQ(cells_of(post), expected) << dead << post.substr(0, 8);
      EXPECT_EQ(Reading{post}.result.status, Status::ok) << dead << post.substr(0, 8);
      EXPECT_EQ(in_chunks(post, 61), in_chunks(post, post.size()));
    }
  }
}

TEST(Wrapped, CommentsTooLongToWaitForTheFormatAreUnwrappedToo) {
  for (const char* margin : {"> ", "# "}) {
    const std::string post = "Hello.\n" + repeated(std::string{margin} + "#C a line\n", 4000) +
                             margin + "x = 3, y = 3\n" + margin + "bo$2bo$3o!\n";
    EXPECT_EQ(cells_of(post), glider_cells()) << margin;
    EXPECT_EQ(in_chunks(post, 1000), in_chunks(post, post.size()));
  }
}

TEST(Wrapped, BackslashesThatStayMoveTheRestOfALongRow) {
  const std::string row = "*" + repeated("\\*", 3000);
  EXPECT_EQ(cells_of("#Life 1.05\n#P 0 0\n" + row + "\n").size(), 3001U);
}

TEST(Wrapped, ADirectiveThatRetypingMakesAHeaderIsNotWritten) {
  const std::string copy = written_as(Format::rle, "x = 1, y = 1\n#\uFEFFMCell 4\no!\n");
  EXPECT_EQ(Reading{copy}.result.format, Format::rle) << copy;
}

TEST(Wrapped, RetypingIsFoundFarDownACleanFile) {
  const std::string top = "x = 12, y = 50001\n" + repeated("o$\n", 50'000);
  EXPECT_EQ(codes_of(top + "1\u200B2o!\n"), Codes{"retyped"});
  EXPECT_EQ(summary_of(top + "1\u200B2o!\n").population, 50'012);
  EXPECT_TRUE(has_code(top + "<<<<<<< HEAD\n12o!\n", "merge-conflict"));
}

TEST(Wrapped, AnArrayMayBeLongerThanAPiece) {
  std::string pairs = "[";
  for (int n = 0; n < 3000; ++n) pairs += '(' + std::to_string(n) + ", -7), ";
  EXPECT_EQ(summary_of(pairs + "(0, 0)]").population, 3001);
  EXPECT_EQ(codes_of(pairs + "(0, 0)]"), Codes{});
  const std::string row = "[1, " + repeated("0, ", 2999) + "1]";
  EXPECT_EQ(cells_of('[' + row + ", " + row + ']'), (Cells{{0, 0}, {0, 1}, {3000, 0}, {3000, 1}}));
}

TEST(Named, EachCauseIsNamedWithWhatToDo) {
  const std::string broken_comment = '!' + repeated("a", 74) + "=\no\nOO\n";
  for (const auto& [input, words] : std::vector<std::pair<std::string, const char*>>{
           {"1. !Name: g\n2. OO\n", "without the numbers"},
           {"     1\tbo$2bo$\n     2\t3o!\n", "without the numbers"},
           {R"("x = 3, y = 3\nbo$2bo$3o!")", "jq -r"},
           {R"({"rle": "x = 3, y = 3\nbo$2bo$3o!"})", "jq -r"},
           {"x =3D 3, y =3D 3\nbo$2bo$3o!\n", "quoted-printable"},
           {broken_comment, "quoted-printable"},
           {"x = 3, y = 3\nbo$2bo$&nbsp;3o!\n", "HTML"},
           {"[M2]\n1&nbsp;0&nbsp;0&nbsp;0&nbsp;1\n", "HTML"},
           {"#N g #C A ship. x = 3, y = 3 bo$2bo$3o!\n", "line ends"},
           {"!Name: g<br>.O.<br>..O<br>OOO\n", "line ends"},
           {"#MCell 4.20 #GAME Life #L .A$..A$3A\n", "line ends"},
           {".O. ..O OOO\n", "line ends"},
           {"!Name: g\n\n!A ship.\n\nOO\n\nOO\n", "every second line"},
           {"OO\n\nOO\n\n", "every second line"},
       }) {
    EXPECT_NE(Reading{input}.result.status, Status::ok) << input;
    EXPECT_NE(messages_of(input).find(words), std::string::npos) << input << messages_of(input);
  }
}

TEST(Named, SoundFilesThatResembleThoseAreNotSuspected) {
  for (const char* file : {"!Name: g\nO\n\nO\n\nO\n", "O\n\nO\n\nO\n\nO\n\nO\n", "!Name: none\n",
                           "1 5\n2 5\n3 5\n", "1o$\n2o$\n3o!\n", "#C .O.\nx = 0, y = 0\n!\n"})
    EXPECT_EQ(Reading{file}.result.status, Status::ok) << file;
}

TEST(Named, AnEmptyPatternWhoseTextLooksLikeCellsIsWrittenSoAsToBeSound) {
  for (const Format format : writable) {
    const std::string written = written_as(format, "#C .O. ..O OOO\nx = 0, y = 0\n!\n");
    EXPECT_EQ(codes_of(written), Codes{}) << written;
    EXPECT_EQ(cells_of(written), Cells{});
  }
}

TEST(Spreadsheet, ARowWithNoValueIsDeadOnlyWhereDeadCellsAreEmpty) {
  const Cells apart{{0, 0}, {0, 2}, {2, 0}, {2, 2}};
  EXPECT_EQ(cells_of("1,,1\n,,\n1,,1\n"), apart);
  EXPECT_EQ(cells_of("1\t\t1\n\t\t\n1\t\t1\n"), apart);
  const Cells together{{0, 0}, {0, 1}, {2, 0}, {2, 1}};
  EXPECT_EQ(cells_of("1,0,1\n,,\n1,0,1\n"), together);
  EXPECT_EQ(cells_of("1\t0\t1\n\t\t\n1\t0\t1\n"), together);
}

TEST(Spreadsheet, AnErrorAtTheStartOfALineIsNoComment) {
  EXPECT_EQ(codes_of("1\t2\n#N/A\t3\n"), Codes{"bad-coordinates"});
  EXPECT_EQ(codes_of("#REF!,0,1\n0,1,0\n1,1,1\n"), Codes{"bad-cell"});
}

TEST(Spreadsheet, AFirstRowWithAWordInItIsNoTitle) {
  const std::string rows = repeated("0,1,0,1\n", 4);
  EXPECT_EQ(codes_of("NaN,1,0,0\n" + rows), Codes{"bad-cell"});
  EXPECT_EQ(codes_of(",NaN,,\n" + rows), Codes{"bad-cell"});
  EXPECT_EQ(codes_of("Generation 1,,,\n" + rows), Codes{"stray-text"});
}

TEST(CutTree, TheLaterOfTwoFullestNodesIsThePattern) {
  const std::string nodes = "[M2]\n*$\n4 1 0 0 0\n5 2 2 0 0\n5 0 0 2 2\n";
  EXPECT_EQ(cells_of(nodes + "4 1 0 0 0\n"), cells_of(nodes));
  EXPECT_EQ(cells_of(nodes + "6 3 4 0 2"), cells_of(nodes));
  EXPECT_NE(messages_of(nodes + "6 3 4").find("guess"), std::string::npos);
}

TEST(CutTree, ABrokenRootWithItsLineEndIsStillTheRoot) {
  EXPECT_EQ(codes_of("[M2]\n*$\n4 1 1 0 9\n"), Codes{"bad-node"});
  EXPECT_EQ(summary_of("[M2]\n*$\n4 1 1 0 9\n").population, 2);
}

}  // namespace
}  // namespace lifesax::test
