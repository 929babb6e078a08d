// load, save and format_diagnostic.
#include "support.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <fstream>
#include <random>

namespace lifesax::test {
namespace {

// Each test has a folder of its own, whose name is in no Windows code page.
class Saving : public testing::Test {
 protected:
  Saving() { std::filesystem::create_directory(folder_); }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  const Path folder_ = (std::filesystem::temp_directory_path() / u8"lifesax-é-生命-ж-") +=
      std::to_string(std::random_device{}());
};

TEST(Load, GivesEachCellOnceInOrder) {
  const Pattern pattern = load_buffer("#Life 1.06\n5 1\n-2 0\n5 1\n0 1\n");
  EXPECT_EQ(pattern.cells, (std::vector<Point>{{-2, 0}, {0, 1}, {5, 1}}));
  EXPECT_EQ(pattern.states, (std::vector<std::uint8_t>{1, 1, 1}));
  EXPECT_EQ(pattern.summary.population, 3);
  EXPECT_EQ(pattern.status, Status::ok);
}

TEST(Load, KeepsStatesAndTakesARegion) {
  const Pattern pattern =
      load_buffer("x = 3, y = 2, rule = LifeHistory\nABC$DEF!\n", {.region = Box{1, 0, 2, 0}});
  EXPECT_EQ(pattern.cells, (std::vector<Point>{{1, 0}, {2, 0}}));
  EXPECT_EQ(pattern.states, (std::vector<std::uint8_t>{2, 3}));
}

TEST(Load, RefusesOneCellPastItsLimitHoweverTheyAreWritten) {
  for (const Format format : writable) {
    const std::string file = written_as(format, "x = 5, y = 2\n5o$5o!\n");
    EXPECT_EQ(load_buffer(file, {.max_cells = 10}).cells.size(), 10) << name(format);
    EXPECT_THROW(load_buffer(file, {.max_cells = 9}), LimitError) << name(format);
  }
  EXPECT_THROW(load_buffer("x = 0, y = 0\n9000000000000o!\n"), LimitError);
}

TEST(Load, ReportsDamageWithItsLineAndCaret) {
  const Pattern pattern = load_buffer("#Life 1.05\n#P 0 0\n*\x1b*\n");
  EXPECT_EQ(pattern.status, Status::damaged);
  EXPECT_EQ(pattern.cells.size(), 2);
  ASSERT_EQ(pattern.reports.size(), 1);
  EXPECT_NE(pattern.reports[0].find(":3:2: damage: "), std::string::npos);
  EXPECT_TRUE(pattern.reports[0].ends_with("[bad-cell]\n  *\\x1b*\n   ^~~~\n"))
      << pattern.reports[0];
}

TEST_F(Saving, WhatIsSavedLoadsAgainUnderAnyName) {
  const Pattern glider = load_buffer("#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n");
  for (const Path name : {u8"планер.rle", u8"滑翔机.mc.gz", u8"planeur é.lif"}) {
    EXPECT_TRUE(save(folder_ / name, glider).empty());
    EXPECT_TRUE(save(folder_ / name, glider).empty()) << "over the first";
    const Pattern again = load(folder_ / name);
    EXPECT_EQ(again.cells, glider.cells);
    EXPECT_EQ(again.summary.name, "Glider");
    EXPECT_EQ(again.summary.rule_masks, glider.summary.rule_masks);
  }
  EXPECT_TRUE(bytes_of(folder_ / u8"滑翔机.mc.gz").starts_with("\x1f\x8b"));
}

TEST_F(Saving, AFailureLeavesTheOldFileAndNoOther) {
  const Path file = folder_ / "kept.cells";
  std::ofstream{file} << "old";
  const Pattern wide = load_buffer("x = 0, y = 0\no999bo!\n");
  EXPECT_THROW(save(file, wide, std::nullopt, {.max_output = 100}), LimitError);
  EXPECT_THROW(save(folder_ / "kept.unknown", wide), std::invalid_argument);
  EXPECT_THROW(save(folder_ / "absent" / "a.rle", wide), std::system_error);
  EXPECT_THROW(load(folder_ / "absent.rle"), std::system_error);
  EXPECT_EQ(bytes_of(file), "old");
  EXPECT_EQ(files_in(folder_).size(), 1);
}

TEST_F(Saving, ALongRuleDefinitionIsKeptWholeOrNamedAsLost) {
  const std::string definition = "@RULE Mine\n" + repeated("0,1,2,3,4,5,6,7,8,1\n", 30'000);
  const std::string file = "x = 1, y = 1, rule = Mine\nA!\n" + definition;
  EXPECT_TRUE(save(folder_ / "whole.rle", load_buffer(file)).empty());
  EXPECT_TRUE(bytes_of(folder_ / "whole.rle").ends_with(definition));

  const Pattern cut = load_buffer(file, {.summary = {.max_text = 1000}});
  EXPECT_EQ(save(folder_ / "cut.rle", cut), (std::vector{Loss::long_text, Loss::rule_definition}));
  EXPECT_TRUE(bytes_of(folder_ / "cut.rle").ends_with("!\n"));
}

TEST_F(Saving, ANameWithANulIsNoOtherFile) {
  const Path file = folder_ / "kept.txt";
  std::ofstream{file} << "0 0\n";
  const Path longer = Path{file} += std::string_view{"\0.rle", 5};
  EXPECT_THROW(save(longer, load_buffer("o!")), std::system_error);
  EXPECT_THROW(load(longer), std::system_error);
  EXPECT_TRUE(bytes_of(file).starts_with("0 0"));
}

#ifndef _WIN32
TEST_F(Saving, APipeIsWrittenAndStaysOne) {
  const Path pipe = folder_ / "pipe.csv";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
  save(pipe, load_buffer("#Life 1.06\n3 4\n"));
  std::array<char, 64> bytes{};
  EXPECT_GT(read(reader, bytes.data(), bytes.size() - 1), 0);
  close(reader);
  EXPECT_STREQ(bytes.data(), "x,y\n3,4\n");
  EXPECT_TRUE(is_fifo(pipe));
}

TEST_F(Saving, AReplacedFileKeepsItsModeAndItsLink) {
  using std::filesystem::perms;
  const Path file = folder_ / "private.rle";
  std::ofstream{file} << "old";
  permissions(file, perms::owner_read | perms::owner_write | perms::group_read);
  create_symlink(file.filename(), folder_ / "link.rle");
  save(folder_ / "link.rle", load_buffer("3o!"));
  EXPECT_TRUE(is_symlink(folder_ / "link.rle"));
  EXPECT_EQ(load(file).cells.size(), 3);
  EXPECT_EQ(status(file).permissions(), perms::owner_read | perms::owner_write | perms::group_read);
}

TEST_F(Saving, AReadOnlyFileIsRefused) {
  using std::filesystem::perms;
  const Path file = folder_ / "kept.rle";
  std::ofstream{file} << "old";
  permissions(file, perms::owner_read | perms::group_read | perms::others_read);
  permissions(folder_, perms::all);
  // Root may write any file, so for the one call it takes the real user ID of nobody.
  const bool as_root = getuid() == 0;
  ASSERT_TRUE(!as_root || setreuid(65534, 0) == 0);
  EXPECT_THROW(save(file, load_buffer("o!")), std::system_error);
  ASSERT_TRUE(!as_root || setreuid(0, 0) == 0);
  EXPECT_EQ(bytes_of(file), "old");
}
#endif

}  // namespace
}  // namespace lifesax::test
