// Users store fingerprints, so these values never change.
#include "support.hpp"

namespace lifesax::test {
namespace {

std::string fingerprint_of(std::string_view input, std::uint64_t max_memory = 1 << 30) {
  return summary_of(input, {.max_memory = max_memory, .fingerprint = true}).fingerprint;
}

// The values were worked out from the manual's formula with Python's integers.
TEST(Fingerprint, TheManualsVectorsInEachFormatThatHoldsThem) {
  const std::string manual = bytes_of(LIFESAX_SOURCE_DIR "/docs/fingerprint.md");
  for (const auto& [body, expected] :
       {std::pair<std::string, std::string>{"o!", "0aa3ad1e8eedc300b82c3c6420cd3331"},
        {"bo$2bo$3o!", "3cd4ea4f97626ad786d1951a0be21256"},
        {"A.B$.yO!", "4abed004cb566ce1a4b7c2453a2d9ed7"},
        {"o18446744073709551614bo!", "2878cb81e97dbb9b324027f6779c11b2"}}) {
    const std::string input = "#P -9223372036854775808 -7\nx = 0, y = 0, rule = Any\n" + body;
    EXPECT_EQ(fingerprint_of(input), expected);
    EXPECT_EQ(fingerprint_of(written_as(Format::macrocell, input)), expected);
    EXPECT_NE(manual.find(expected), std::string::npos);
  }
  EXPECT_EQ(fingerprint_of("x = 0, y = 0\n!"), std::string(32, '0'));
}

// These were worked out in the same way, by turning the cells.
TEST(Shape, TheManualsVectorsAsRunsAndAsTrees) {
  const std::string manual = bytes_of(LIFESAX_SOURCE_DIR "/docs/fingerprint.md");
  for (const auto& [body, expected] :
       {std::pair<std::string, std::string>{"o!", "0aa3ad1e8eedc300b82c3c6420cd3331"},
        {"bo$2bo$3o!", "26e2de2795a5d3fbf38984a3eaab9095"},
        {"A.B$.yO!", "177432bb316a61213023ad0500490d29"},
        {"o18446744073709551614bo!", "06545d96028cd2a85cddb2ec78c6aec5"}}) {
    const std::string input = "#P -9223372036854775808 -7\nx = 0, y = 0, rule = Any\n" + body;
    EXPECT_EQ(summary_of(input, {.shape = true}).shape, expected);
    EXPECT_EQ(summary_of(written_as(Format::macrocell, input), {.shape = true}).shape, expected);
    EXPECT_NE(manual.find(expected), std::string::npos);
  }
  EXPECT_EQ(summary_of("x = 0, y = 0\n!", {.shape = true}).shape, std::string(32, '0'));
  EXPECT_EQ(summary_of("o!", {.fingerprint = true}).shape, "");
  EXPECT_EQ(summary_of("1 2\n", {.max_memory = 0, .shape = true}).shape, "");
}

TEST(Fingerprint, FormatOrderOverlapAndPositionChangeNothing) {
  const std::string glider = fingerprint_of("bo$2bo$3o!");
  for (const char* input : {"!\n.O\n..O\nOOO", "7 9\n5 9\n6 9\n7 8\n6 7\n6 9\n",
                            "#P 3 5\n***\n#P 3 3\n.*\n..*\n*", "xq4_456", "[M2]\n$.*$..*$***$"}) {
    EXPECT_EQ(fingerprint_of(input), glider) << input;
  }
  EXPECT_NE(fingerprint_of("bo$o$3o!"), glider);
}

TEST(Fingerprint, ALongRunEqualsItsTree) {
  const std::string line = "3b999999999999999o$o!";
  EXPECT_EQ(fingerprint_of(written_as(Format::macrocell, line)), fingerprint_of(line));
}

TEST(Fingerprint, ThereIsNoneIfRepeatsCouldNotBeToldApart) {
  EXPECT_EQ(fingerprint_of("1 2\n", 0), "");
}

}  // namespace
}  // namespace lifesax::test
