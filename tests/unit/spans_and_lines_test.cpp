// Exact spans and line lengths, which the cells alone do not show.
#include "support.hpp"

namespace lifesax::test {
namespace {

TEST(Spans, AHeaderEndsWhereCellsOnItsLineBegin) {
  const std::string log = log_of("x = 3, y = 1, rule = B3/S23 3o!\n");
  EXPECT_NE(log.find("0x0000+28 1 header"), std::string::npos) << log;
}

TEST(Spans, ABadValueAtTheStartOfARowIsMarkedWhole) {
  const Summary summary = summary_of(repeated("1,0,1\n", 5) + "777,0,1\n");
  EXPECT_EQ(summary.diagnostics.at(0).span.length, 3);
}

TEST(Lines, ANodeMayFillAPieceAndNoMore) {
  const auto node_of = [](std::size_t bytes) {
    return "[M2]\n*$\n4 1 0 0 0\n5" + repeated(" ", bytes - 8) + "2 0 0 0\n";
  };
  EXPECT_EQ(codes_of(node_of(4096)), Codes{});
  EXPECT_EQ(codes_of(node_of(4097)).at(0), "bad-node");
}

TEST(Lines, WrittenRleFillsEachOfThem) {
  const std::string written = written_as(Format::rle, repeated("ob", 104) + "o!");
  const std::string line = repeated("ob", 35) + '\n';
  EXPECT_TRUE(written.ends_with('\n' + line + line + repeated("ob", 34) + "o!\n")) << written;
}

TEST(Lines, TheLogKeepsEachPrintableByte) {
  const std::string log = log_of("#C a ~\x7F\no!");
  EXPECT_NE(log.find(R"("a ~\x7f")"), std::string::npos) << log;
}

}  // namespace
}  // namespace lifesax::test
