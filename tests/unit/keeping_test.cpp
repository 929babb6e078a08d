// The library loses nothing of a file without a word, and hides no damage.
#include "support.hpp"
#include "support/gzip.hpp"

#include <sstream>

namespace lifesax::test {
namespace {

using Lines = std::vector<std::string>;

std::vector<Loss> losses_of_saving(std::string_view input, Format format) {
  std::ostringstream out;
  return save_stream(out, load_buffer(input), format);
}

TEST(Remarks, BesideAValueAreComments) {
  const std::vector<std::pair<std::string, Lines>> inputs{
      {"x = 1, y = 1, rule = B3/S23 (Conway's)\no!", {"(Conway's)"}},
      {"x = 1, y = 1, h = -1, v = 2, rule = 23/3, color = 3\no!", {"h = -1, v = 2", "color = 3"}},
      {"x = 1, y = 1, rule = B3/S23, rule = B36/S23\no!", {"rule = B36/S23"}},
      {"x = 1, y = 1, rule = B3/S23,\no!", {}},
      {"#CXRLE Pos=1, 2 Gen=3 Step=8\n#r 23/3 is Life\nx = 1, y = 1\no!", {"Step=8", "is Life"}},
      {"#Life 1.05 by hand\n#R 23/36 HighLife\n#P 0 0\n*\n", {"by hand", "HighLife"}},
      {"[M2] (golly 4.3) mine\n#R B3/S23 as usual\n*$\n4 0 0 0 1\n", {"mine", "as usual"}}};
  for (const auto& [input, comments] : inputs) {
    EXPECT_EQ(summary_of(input).description, comments);
    EXPECT_EQ(summary_of(written_as(Format::rle, input)).description, comments);
  }
}

TEST(Losses, IncludeTheSettingsOfMCell) {
  const auto with = [](const std::string& line) {
    return "#MCell 4.20\n#GAME Life\n#RULE 23/3\n" + line + "\n#L A\n";
  };
  EXPECT_EQ(losses_of_saving(with(""), Format::rle), std::vector<Loss>{});
  for (const char* line :
       {"#SPEED 20", "#CCOLORS 9", "#COLORING 1", "#PALETTE Red", "#DIV #SYSTEM,act=1"}) {
    EXPECT_EQ(losses_of_saving(with(line), Format::rle), std::vector{Loss::directives}) << line;
    EXPECT_EQ(codes_of(with(line)), Codes{});
    EXPECT_EQ(summary_of(with(line)).description, Lines{});
  }
}

TEST(Losses, OfSaveIncludeWhatLoadDidNotRead) {
  EXPECT_EQ(losses_of_saving("x = 1, y = 1\no!\nx = 1, y = 1\no!\n", Format::rle),
            std::vector{Loss::further_patterns});
  EXPECT_EQ(losses_of_saving(bytes_of(LIFESAX_SOURCE_DIR "/corpus/seeds/diagnostics/timeline.mc"),
                             Format::macrocell),
            std::vector{Loss::earlier_frames});
}

TEST(Damage, IsToldInTheCopyByDefault) {
  std::ostringstream out;
  save_stream(out, load_buffer("x = 3, y = 1\no?o!"), Format::rle);
  EXPECT_NE(out.str().find("#C Converted from a damaged file"), std::string::npos);
}

TEST(Damage, IsListedAfterAnyNumberOfNotes) {
  const Pattern pattern =
      load_buffer("#Life 1.06\n" + repeated("#Z\n", 150) + "?\n1 2\n?\n#Life 1.06\n");
  const std::vector<Diagnostic>& kept = pattern.summary.diagnostics;
  ASSERT_EQ(kept.size(), 100);
  EXPECT_EQ(
      (Codes{name(kept[96].code), name(kept[97].code), name(kept[98].code), name(kept[99].code)}),
      (Codes{"unknown-directive", "bad-coordinates", "bad-coordinates", "second-pattern"}));
  ASSERT_EQ(pattern.reports.size(), 100);
  EXPECT_NE(pattern.reports[97].find("[bad-coordinates]"), std::string::npos);
}

TEST(Damage, IncludesAPositionThatCouldNotWaitForTheFormat) {
  const std::string top = repeated("#C padding\n", 4000) + repeated("#CXRLE Gen=1\n", 4);
  EXPECT_EQ(codes_of(top + "#CXRLE Pos=5,5\nx = 1, y = 1\no!"), Codes{"bad-position"});
}

TEST(Damage, OfAChecksumReachesTheNthPattern) {
  const std::string sound =
      fuzz::Member{"x = 1, y = 1\no!\n", repeated("x = 2, y = 1\n2o!\n", 20'000)}.bytes;
  std::string corrupt = sound;
  corrupt[corrupt.size() - 8] ^= 1;
  for (const auto& [input, status] : {std::pair{sound, Status::ok}, {corrupt, Status::damaged}}) {
    RunReader parser{{.nth = 1}};
    parser.feed(input);
    parser.finish();
    while (!parser.next().empty()) {
    }
    EXPECT_EQ(parser.result().status, status);
    Summarizer summarizer;
    EXPECT_EQ(read_buffer(input, summarizer, {.nth = 1}).status, status);
    EXPECT_EQ(summarizer.summary().population, 1);
    EXPECT_EQ(summarizer.summary().diagnostics.size(), status == Status::ok ? 0 : 1);
  }
  Ignoring sink;
  EXPECT_EQ(read_buffer(sound, sink, {.nth = 1, .max_total_bytes = 100'000}).status,
            Status::unsupported);
}

}  // namespace
}  // namespace lifesax::test
