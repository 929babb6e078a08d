// The edits that diagnostics carry, and the sentences that give their numbers.
#include "mend/likeness.hpp"
#include "mend/mend.hpp"
#include "support.hpp"

#include <set>

namespace lifesax::test {
namespace {

using mend::Guesses;

std::string mended(std::string_view input, Guesses guesses = Guesses::left) {
  const mend::Text text = [&](const mend::Take& take) { take(mend::Origin::kept, input); };
  const mend::Mending mending = mend::mend(text, {.checks_rule_spelling = true}, guesses);
  EXPECT_EQ(mending.refusal, "") << input;
  std::string bytes;
  mending.text([&](mend::Origin origin, std::string_view part) {
    if (origin != mend::Origin::removed) bytes += part;
    return true;
  });
  return bytes;
}

Diagnostic only(Code code, std::string_view input) {
  std::vector<Diagnostic> found = summary_of(input).diagnostics;
  std::erase_if(found, [&](const Diagnostic& one) { return one.code != code; });
  EXPECT_EQ(found.size(), 1U) << input;
  return found.at(0);
}

TEST(Edits, TheProofOfAMendingTellsAnyTwoPatternsApart) {
  std::set<std::uint64_t> hashes;
  for (int gap = 1; gap <= 1000; ++gap) {
    mend::Likeness likeness;
    read_buffer("x = 0, y = 0\no" + std::to_string(gap) + "bo$" + repeated("ob", 20) + '!',
                likeness);
    hashes.insert(likeness.hash());
  }
  EXPECT_EQ(hashes.size(), 1000);
}

TEST(Edits, SafeOnesMendEachKindOfNote) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"x = 2, y = 1\n3o$o!", "x = 3, y = 2\n3o$o!"},
      {"x = -3, y = 0\n3o$!", "x = 3, y = 0\n3o$!"},
      {"y = 1\nx = 1, y = 1, x = 1\n2o$o!", "#C y = 1\nx = 1, y = 2, x = 2\n2o$o!"},
      {"#C a\r\nbo$3o$!\r\n", "#C a\r\nx = 3, y = 2\r\nbo$3o$!\r\n"},
      {".*\r*.\r", "#P 0 0\r.*\r*.\r"},
      {"#Life 1.05\n#P\n*\n", "#Life 1.05\n#P 0 0\n*\n"},
      {"x = 4, y = 1\nOBxz!", "x = 4, y = 1\noboo!"},
      {"x = 3, y = 1, rule = Foo\nAzB!", "x = 3, y = 1, rule = Foo\nAoB!"},
      {"!Name: a\n*.X\n o\n", "!Name: a\nO.O\n.O\n"},
      {"!Name: a\u200B\n\u200BO…O\u00AD\n", "!Name: a\u200B\nO...O\n"},
      {"x = 1, y = 2\n\\#C a\\*\no\\$o!", "x = 1, y = 2\n#C a\\*\no$o!"},
      {"x = 15, y = 1\n1 2b003 o!", "x = 15, y = 1\n12b3o!"},
      {"x = 123, y = 1\n1\n2\n\n3o!", "x = 123, y = 1\n123o!"},
      {"x = 2, y = 1, rule = Foo\n2p\nA!", "x = 2, y = 1, rule = Foo\n2pA!"},
      {"x = 1, y = 1\no3!", "x = 1, y = 1\no!"},
      {"x = 1, y = 1, rule = B3/S23 o!\r\r\n", "x = 1, y = 1, rule = B3/S23\r\r\no!\r\r\n"},
      {"\uFEFFFrom: me\n\nHello\nx = 1, y = 1\no!",
       "\uFEFF#C From: me\n\n#C Hello\nx = 1, y = 1\no!"},
      {"Hello there\n!Name: a\nO\n", "!Hello there\n!Name: a\nO\n"},
      {"x = 1, y = 1, rule = g4b2s345\nA!", "x = 1, y = 1, rule = 345/2/4\nA!"},
      {"#Life 1.05\n#R 23 / 36\n#P 0 0\n*\n", "#Life 1.05\n#R 23/36\n#P 0 0\n*\n"},
      {"x = 1, y = 1\n02o", "x = 2, y = 1\n2o"},
  };
  for (const auto& [input, wanted] : cases) EXPECT_EQ(mended(input), wanted);
}

TEST(Edits, GuessesWaitToBeAskedFor) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"x = 2, y = 1\n2o\r\n#C end\r\n", "x = 2, y = 1\n2o!\r\n#C end\r\n"},
      {"x = 2, y = 9\n2o\nsent from my phone\n", "x = 2, y = 1\n2o!\nsent from my phone\n"},
      {"x = 2, y = 1\no\nsent from my phone\no!", "x = 2, y = 1\no\n#C sent from my phone\no!"},
      {"x = 7, y = 1\no?o?o%o!", "x = 7, y = 1\nobobobo!"},
      {"x = 4, y = 1, rule = Foo\nAp?yP!", "x = 4, y = 1, rule = Foo\nA...!"},
      {"#Life 1.05\n#P 0 0\n*?*%\n", "#Life 1.05\n#P 0 0\n*.*.\n"},
      {"[M2]\n*?*$\n4 1 0 0 0\n", "[M2]\n*.*$\n4 1 0 0 0\n"},
      {"x = 9, y = 2\n$2o!", "x = 2, y = 2\n$2o!"},
      // A header that a damaged body has outgrown is evidence too.
      {"x = 2, y = 3\no$3o!", "x = 3, y = 2\no$3o!"},
      {"x = 2, y = 1\no?o!", "x = 3, y = 1\nobo!"},
      {"bo$3o$\no?o!", "x = 3, y = 3\nbo$3o$\nobo!"},
  };
  for (const auto& [input, wanted] : cases) {
    EXPECT_EQ(mended(input), input);
    EXPECT_EQ(mended(input, Guesses::applied), wanted);
  }
}

TEST(Edits, NoneIsOfferedWhereItWouldChangeTheMeaning) {
  for (const std::string_view input : {
           "x = 1, y = 1, rule = B3/S23:T9,9\n3o!",       // The size places the pattern.
           "#r B36/S23\nbo$3o!",                          // Golly would take the header for cells.
           "x = 2, y = 2\nA$\n.B!",                       // The `A` shows that the `B` is a state.
           "a b\n#CXRLE Pos=3,3\nc d\nx = 1, y = 1\no!",  // The position would start to count.
           "> x = 1, y = 1\n> 03o!\n",
           "Results:\nx = 1, y = 1\no!\nx = 1, y = 1\no!\n",
           "3 3\n.*.\n..*\n***\n",
           "#Life 1.06\n#R 5 5\n*\n1 1\n",
           "x = 12, y = 1\n1\n#C a comment\n2o!",
           "x = 3, y = 2, rule = B3/S23:T9,9\n2x\no!",
       }) {
    EXPECT_EQ(mended(input, Guesses::applied), input);
  }
}

TEST(Edits, ALineEndInACountMovesIfTheLinesAreLong) {
  const std::string line = repeated("ob", 34);
  EXPECT_EQ(mended("x = 0, y = 0\n" + line + "1\n2o" + line + "o!"),
            "x = 0, y = 0\n" + line + "\n12o" + line + "o!");
}

TEST(Edits, OneNoteGathersManyPlacesInBoundedMemory) {
  const std::string input = "x = 0, y = 0\n" + repeated("xb", 30'000) + '!';
  const Summary summary = summary_of(input);
  EXPECT_EQ(summary.diagnostics.at(0).fix.edits.size(), 128U);
  EXPECT_EQ(mended(input), "x = 0, y = 0\n" + repeated("ob", 30'000) + '!');
  // With no rule, only the end can tell whether an `A` is odd.
  const std::string of_states = "x = 0, y = 0\n" + repeated("A.\n", 200) + "B!";
  EXPECT_EQ(only(Code::odd_cell, of_states).fix, Fix{});
}

TEST(Edits, ALongTextAboveAPatternIsLeftAlone) {
  const std::string post = repeated("a line of a post\n", 300) + "[code]x = 1, y = 1\no![/code]\n";
  EXPECT_EQ(mended(post), post);
}

TEST(Edits, AGuessThatWouldLoseACellIsRefused) {
  // Above two sound rows, the pair would be read as their size.
  const mend::Text text = [](const mend::Take& take) {
    take(mend::Origin::kept, "#Py\n0 0\n0\n*\n");
  };
  EXPECT_EQ(mend::mend(text, {}, Guesses::applied).refusal,
            "the edited file would not be read as the same pattern");
}

TEST(Edits, AreThoseOfTheDiagnostic) {
  EXPECT_EQ(only(Code::size_mismatch, "x = 2, y = 1\n3o!").fix, (Fix{true, {{4, 1, "3"}}}));
  EXPECT_EQ(only(Code::unexpected_end, "x = 3, y = 1\n3o\n").fix, (Fix{false, {{15, 0, "!"}}}));
  EXPECT_EQ(only(Code::bad_position, "#P 1\n*\n").fix, Fix{});
}

TEST(Messages, GiveTheNumbersAndPointAtTheRowThatIsTooWide) {
  const Diagnostic lost = only(Code::missing_rows, "x = 3, y = 9\n3o$\n2o3b2o$\n3o$3o!");
  EXPECT_TRUE(lost.text().starts_with("the header says 9 rows, and the body has 4;"))
      << lost.text();
  EXPECT_EQ(lost.span, (Span{21, 2, 3}));
  EXPECT_EQ(lost.column, 5U);
  EXPECT_TRUE(only(Code::outside_grid, "#CXRLE Pos=-9,0\nx = 1, y = 1, rule = B3/S23:T4,5\no!")
                  .text()
                  .starts_with("the cell at -9, 0 lies outside the rule's bounded grid of 4 by 5"));
}

TEST(Messages, FlagEachBadByteOfALine) {
  for (const std::string_view input : {"x = 7, y = 1\no?o?o%o!", "#P 0 0\n*?*?*%*\n",
                                       "!a\nO?O?O%O\n", "[M2]\n*?*?*%*$\n4 1 0 0 0\n"}) {
    std::vector<std::uint64_t> columns;
    for (const Diagnostic& found : summary_of(input).diagnostics) columns.push_back(found.column);
    EXPECT_EQ(columns, (std::vector<std::uint64_t>{2, 4, 6})) << input;
  }
}

}  // namespace
}  // namespace lifesax::test
