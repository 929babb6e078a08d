// What a released version wrote still opens whole. The files in tests/stored are never rewritten.
#include "support.hpp"

#include <fstream>

namespace lifesax::test {
namespace {

Summary stored(const Path& name, const Cells& cells) {
  const std::string bytes = bytes_of(LIFESAX_SOURCE_DIR / ("tests/stored" / name));
  EXPECT_EQ(codes_of(bytes), Codes{}) << name;
  EXPECT_EQ(cells_of(bytes), cells) << name;
  return summary_of(bytes);
}

auto text_of(const Summary& summary) {
  return std::tuple(summary.name, summary.author, summary.description.at(0));
}

TEST(Stored, EachFormatOfVersion1) {
  const Cells glider{{-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};
  for (const char* name : {"1/glider.lif", "1/glider.rle"}) {
    const Summary summary = stored(name, glider);
    EXPECT_EQ(text_of(summary), std::tuple("Glider", "Guy", "It moves."));
    EXPECT_EQ(summary.rule, "B36/S23");
  }
  EXPECT_EQ(stored("1/glider.life106", glider).format, Format::life106);
  EXPECT_EQ(text_of(stored("1/glider.cells", {{0, 2}, {1, 0}, {1, 2}, {2, 1}, {2, 2}})),
            std::tuple("Glider", "Guy", "It moves."));
  EXPECT_EQ(stored("1/states.rle", {{0, 0}, {1, 0}, {2, 0}}).rule, "Many:T20,20");
}

TEST(Stored, EachFormatOfVersion2) {
  const Cells glider{{-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};
  for (const char* name : {"2/glider.mc", "2/glider.rle"}) {
    const Summary summary = stored(name, glider);
    EXPECT_EQ(text_of(summary), std::tuple("Glider", "Guy", "It moves."));
    EXPECT_EQ(std::tuple(summary.rule, summary.generation), std::tuple("B36/S23", "12"));
  }
  for (const char* name : {"2/glider.csv", "2/glider.lif", "2/glider.life106"})
    stored(name, glider);
  const Cells row{{-1, 0}, {0, 0}, {1, 0}};
  EXPECT_EQ(stored("2/states.mc", row).rule, "Many:T20,20");
  EXPECT_EQ(stored("2/states.rle", row).rule_definition, "@RULE Many\n@TABLE\nn_states:30\n");
}

// A fingerprint covers the states too, so this also shows that each file keeps them.
TEST(Stored, TheFingerprintsOfVersion2) {
  const Path folder = Path{LIFESAX_SOURCE_DIR} / "tests/stored/2";
  std::ifstream list{folder / "fingerprints.txt"};
  int count = 0;
  for (std::string fingerprint, name; list >> fingerprint >> name; ++count) {
    Summarizer summarizer{{.fingerprint = true}};
    EXPECT_EQ(read_file(folder / name, summarizer).status, Status::ok) << name;
    EXPECT_EQ(summarizer.summary().fingerprint, fingerprint) << name;
  }
  EXPECT_EQ(count, 10);
}

// The list has the shape of each pattern in the stream, and the fingerprint that it had alone.
TEST(Stored, TheShapesAndStreamsOfVersion3) {
  const Path folder = Path{LIFESAX_SOURCE_DIR} / "tests/stored/3";
  for (const char* name : {"stream.rle", "stream.rle.gz"}) {
    RunReader reader{folder / name,
                     {.each = true, .summary = {.fingerprint = true, .shape = true}}};
    std::string list;
    while (reader.next_pattern()) {
      while (!reader.next().empty()) {
      }
      const Summary summary = reader.summary();
      EXPECT_EQ(reader.result().status, Status::ok) << name;
      list += summary.shape + ' ' + summary.fingerprint + ' ' + summary.rule + '\n';
    }
    EXPECT_EQ(list, bytes_of(folder / "shapes.txt")) << name;
  }
}

}  // namespace
}  // namespace lifesax::test
