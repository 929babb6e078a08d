// Real files, from the folder that LIFESAX_CORPUS names. Its subfolder `lifep` holds LIFEP.
#include "support.hpp"
#include "targets.hpp"

#include <cstdlib>

namespace lifesax::test {
namespace {

class Corpus : public testing::Test {
 protected:
  void SetUp() override {
    const char* const named = std::getenv("LIFESAX_CORPUS");
    if (named == nullptr || *named == '\0') GTEST_SKIP() << "LIFESAX_CORPUS names no folder";
    folder_ = std::filesystem::absolute(named);
  }

  // Every file, or with LIFESAX_CORPUS_STEP=10 every tenth.
  [[nodiscard]] std::vector<Path> files() const {
    const char* const named = std::getenv("LIFESAX_CORPUS_STEP");
    const std::size_t step = named == nullptr ? 1 : std::stoul(named);
    std::vector<Path> chosen = files_in(folder_);
    std::size_t index = 0;
    std::erase_if(chosen, [&](const Path& /*file*/) { return index++ % step != 0; });
    return chosen;
  }

  Path folder_;
};

class CorpusLifep : public Corpus {
 protected:
  void SetUp() override {
    Corpus::SetUp();
    folder_ /= "lifep";
    if (!IsSkipped() && !std::filesystem::exists(folder_)) GTEST_SKIP() << "no " << folder_;
  }
};

TEST_F(Corpus, EachFileGivesTheSameEventsInSeveralChunkSizes) {
  for (const Path& file : files()) {
    const std::string input = bytes_of(file);
    const std::string whole = in_chunks(input, input.size() + 1);
    for (const std::size_t size : {7U, 64U, 4096U}) {
      EXPECT_TRUE(in_chunks(input, size) == whole) << file << " in chunks of " << size;
    }
  }
}

TEST_F(Corpus, TheNaiveReaderAgreesOnEachFile) {
  for (const Path& file : files()) EXPECT_NO_THROW(fuzz::model(bytes_of(file))) << file;
}

TEST_F(Corpus, TheGrammarAloneGivesTheSameEvents) {
  for (const Path& file : files()) EXPECT_NO_THROW(fuzz::short_cuts(bytes_of(file))) << file;
}

// Only which cells are alive, and if the copy may move them, only their shape.
std::vector<fuzz::Stretch> shape_of(std::string_view input, bool moves) {
  std::vector<fuzz::Stretch> cells = Reading{input, {}, 10'000'000}.cells();
  if (summary_of(input).rule.starts_with("LifeHistory")) {
    std::erase_if(cells, [](const fuzz::Stretch& stretch) { return stretch.state % 2 == 0; });
  }
  const Box shift = moves ? fuzz::box_of(cells) : Box{};
  for (fuzz::Stretch& stretch : cells) {
    stretch = {stretch.y - shift.top, stretch.left - shift.left, stretch.right - shift.left};
  }
  return fuzz::normalised(std::move(cells));
}

TEST_F(Corpus, EachFileHasTheSameCellsInEachFormat) {
  std::size_t refused = 0;
  const std::vector<Path> all = files();
  for (const Path& file : all) {
    const std::string input = bytes_of(file);
    const std::optional<Format> source = Reading{input}.result.format;
    if (!source) continue;
    for (const Format format : writable) {
      try {
        const std::string copy = written_as(format, input, {.max_output = 64 << 20});
        EXPECT_EQ(Reading{copy}.result.status, Status::ok) << file << " as " << name(format);
        const bool moves = format == Format::plaintext || source == Format::mcell;
        EXPECT_TRUE(shape_of(copy, moves) == shape_of(input, moves))
            << file << " as " << name(format);
      } catch (const LimitError&) {
        EXPECT_EQ(format, Format::plaintext) << file;
        ++refused;
      }
    }
  }
  EXPECT_LE(refused, all.size() / 50);
}

// Each RLE of several lines loses one of them in turn, from its first to its last but one.
TEST_F(Corpus, MostLostLinesOfRleAreDamageAndFewSoundFilesAre) {
  double sound = 0;
  double doubted = 0;
  double harmed = 0;
  double found = 0;
  for (const Path& file : files_in(folder_)) {
    const std::string input = bytes_of(file);
    const std::size_t header = input.find("x = ");
    if (file.extension() != ".rle" || header == std::string::npos || input.size() > 5000) continue;
    const Codes codes = codes_of(input);
    ++sound;
    doubted += static_cast<double>(std::count(codes.begin(), codes.end(), "missing-rows"));
    double lines = 0;
    double damaged = 0;
    for (std::size_t start = input.find('\n', header) + 1, end = 0;
         (end = input.find('\n', start)) < input.find('!', start); start = end + 1) {
      Ignoring sink;
      const std::string broken = input.substr(0, start) + input.substr(end + 1);
      damaged += read_buffer(broken, sink).status == Status::damaged ? 1 : 0;
      ++lines;
    }
    if (lines == 0) continue;
    ++harmed;
    found += damaged / lines;
  }
  if (harmed < 100) GTEST_SKIP() << "the folder has too few RLE files";
  EXPECT_GE(found / harmed, 0.9);
  EXPECT_LE(doubted / sound, 0.002);
}

TEST_F(CorpusLifep, NoFileEarnsADiagnostic) {
  for (const Path& file : files_in(folder_)) EXPECT_EQ(codes_of(bytes_of(file)), Codes{}) << file;
}

TEST_F(CorpusLifep, AcornHasItsOffsetsAndLoggrowItsBlocks) {
  const std::string acorn = bytes_of(folder_ / "ACORN.LIF");
  const std::string log = log_of(acorn);
  for (const char* event :
       {"0x0000+10 1 version", "0x000c+8 2 description", "0x0016+37 3 description",
        "0x003d+43 4 description", "0x006a+2 5 rule", "0x006e+8 6 block -3,-1",
        "0x0078+2 7 row -3,-1", "0x007c+4 8 row -3,0", "0x0082+7 9 row -3,1"}) {
    EXPECT_NE(log.find(event), std::string::npos) << event;
  }
  EXPECT_EQ(summary_of(acorn).population, 7);
  EXPECT_EQ(summary_of(acorn).box, (Box{-3, -1, 3, 1}));
  EXPECT_EQ(summary_of(bytes_of(folder_ / "LOGGROW.LIF")).blocks, 561);
}

}  // namespace
}  // namespace lifesax::test
