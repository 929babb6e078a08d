// The readers that are pulled, from C++ and from C.
#include "support.hpp"
#include "support/gzip.hpp"

#include <lifesax/lifesax.h>

#include <sstream>

namespace lifesax::test {
namespace {

static_assert(std::input_iterator<RunReader::Iterator>);

// Each node is four of the one before, or only its upper two.
std::string tree_of_lone_cells(int top_level, bool one_row = false) {
  std::string text = "[M2]\n*$\n";
  for (int level = 4; level <= top_level; ++level) {
    const std::string two = repeated(' ' + std::to_string(level - 3), 2);
    text += std::to_string(level) + two + (one_row ? " 0 0" : two) + '\n';
  }
  return text;
}

TEST(RunReader, GivesRunsOfAnyLengthInFileOrder) {
  std::istringstream rle{"x = 0, y = 0, rule = Codd\nA$2.9000000000000B!"};
  RunReader reader{rle};
  std::vector<std::tuple<std::int64_t, std::int64_t, std::uint64_t, int>> runs;
  for (const Runs& batch : reader) {
    for (std::size_t i = 0; i < batch.size(); ++i)
      runs.emplace_back(batch.x[i], batch.y[i], batch.lengths[i], batch.states[i]);
  }
  EXPECT_EQ(runs, (decltype(runs){{0, 0, 1, 1}, {2, 1, 9'000'000'000'000, 2}}));
  EXPECT_EQ(reader.summary().population, 9'000'000'000'001);
  EXPECT_THROW(RunReader{"no such file"}, std::system_error);
}

TEST(RunReader, CanBeLeftAmidATreeOfATrillionRuns) {
  std::istringstream tree{tree_of_lone_cells(23)};
  RunReader reader{tree, {.max_cells = ~std::uint64_t{0}}};
  const Runs first = reader.next();
  ASSERT_LE(first.size(), 65536);
  const std::int64_t last_x = first.x.back();
  EXPECT_EQ(reader.next().x.front(), last_x + 8);
  EXPECT_EQ(reader.summary().population, std::uint64_t{1} << 40);
}

TEST(RunReader, InflatesNoFurtherThanTheBatchThatIsAskedFor) {
  const std::string text = "x = 0, y = 0\n" + repeated("ob", 1'000'000) + '!';
  const std::string packed = fuzz::Member{text, {}, 6}.bytes;
  RunReader parser;
  parser.feed(packed);
  std::size_t runs = parser.next().size();
  EXPECT_LE(parser.result().offset, 65536);
  EXPECT_THROW(parser.feed(packed), std::logic_error);
  for (Runs batch; !(batch = parser.next()).empty();) runs += batch.size();
  EXPECT_FALSE(parser.done());
  parser.finish();
  for (Runs batch; !(batch = parser.next()).empty();) runs += batch.size();
  EXPECT_EQ(std::tuple(runs, parser.done(), parser.result().status),
            std::tuple(1'000'000, true, Status::ok));
}

TEST(RunReader, WithoutRunsSumsUpATreeThatHasTooManyToGive) {
  const std::string tree = tree_of_lone_cells(23);
  for (const bool gives_runs : {false, true}) {
    RunReader parser{{.gives_runs = gives_runs}};
    parser.feed(tree);
    parser.finish();
    EXPECT_TRUE(parser.next().empty());
    EXPECT_EQ(parser.result().status, gives_runs ? Status::unsupported : Status::ok);
    EXPECT_EQ(parser.summary().population, std::uint64_t{1} << 40);
  }
}

TEST(LargeRunReader, RefusesATreeThatIsTooWideToListAsASinkIsRefused) {
  const std::string tree = tree_of_lone_cells(28, true);
  Sink listing;
  Summarizer summarizer;
  Tee both{summarizer, listing};
  const Result pushed = read_buffer(tree, both);
  std::ostringstream events;
  EventLog observer{events};
  RunReader parser{{.observer = &observer}};
  parser.feed(tree);
  parser.finish();
  EXPECT_TRUE(parser.next().empty());
  EXPECT_TRUE(events.str().ends_with(" end unsupported\n")) << events.str();
  EXPECT_EQ(parser.result(), pushed);
  EXPECT_EQ(parser.summary().diagnostics.at(0).code, Code::tree_too_large);
  EXPECT_EQ(parser.summary().diagnostics.at(0).span, summarizer.summary().diagnostics.at(0).span);
}

TEST(Load, ReportsProgressWhileATreeIsListed) {
  struct Cancelled {};
  int calls = 0;
  std::istringstream tree{tree_of_lone_cells(13)};
  const auto cancel = [&](std::uint64_t /*bytes*/) {
    if (++calls == 10) throw Cancelled{};
  };
  EXPECT_THROW(load_stream(tree, {.progress = cancel}), Cancelled);
}

class Pulling : public testing::Test {
 protected:
  void SetUp() override {
    lifesax_options options{};
    options.size = sizeof options;
    options.summarize = 1;
    ASSERT_EQ(lifesax_parser_new(nullptr, nullptr, &options, &parser_), LIFESAX_OK);
  }
  void TearDown() override { lifesax_parser_free(parser_); }

  std::uint64_t pull_cells() {
    std::uint64_t cells = 0;
    const lifesax_batch* batch = nullptr;
    while (lifesax_pull(parser_, &batch) == LIFESAX_OK && batch != nullptr) {
      for (std::size_t i = 0; i < batch->size; ++i) cells += batch->lengths[i];
    }
    return cells;
  }

  lifesax_parser* parser_ = nullptr;
};

TEST_F(Pulling, AFileGivesItsCellsAndItsSummary) {
  ASSERT_EQ(lifesax_pull_file(parser_, LIFESAX_SOURCE_DIR "/corpus/seeds/formats/gun.rle"),
            LIFESAX_OK);
  EXPECT_EQ(pull_cells(), 36);
  const lifesax_summary* summary = nullptr;
  ASSERT_EQ(lifesax_get_summary(parser_, &summary), LIFESAX_OK);
  EXPECT_EQ(summary->population, 36);
  EXPECT_EQ(lifesax_pull_bytes(parser_, "o", 1), LIFESAX_ERROR_ARGUMENT);
}

TEST_F(Pulling, BytesAreLentOnlyInTurn) {
  const lifesax_batch* batch = nullptr;
  EXPECT_EQ(lifesax_pull(parser_, &batch), LIFESAX_ERROR_ARGUMENT);
  ASSERT_EQ(lifesax_pull_bytes(parser_, "x = 5, y = 2\n5o$\n", 17), LIFESAX_OK);
  EXPECT_EQ(lifesax_pull_bytes(parser_, "o", 1), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_feed(parser_, "o", 1), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_finish(parser_), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(pull_cells(), 5);
  ASSERT_EQ(lifesax_pull_bytes(parser_, "2o", 2), LIFESAX_OK);
  EXPECT_EQ(pull_cells(), 0);
  ASSERT_EQ(lifesax_pull_bytes(parser_, nullptr, 0), LIFESAX_OK);
  EXPECT_EQ(pull_cells(), 2);
  EXPECT_EQ(lifesax_get_result(parser_)->status, LIFESAX_STATUS_DAMAGED);
}

TEST_F(Pulling, AMissingFileIsAReadError) {
  EXPECT_EQ(lifesax_pull_file(parser_, "no such file"), LIFESAX_ERROR_READ);
  EXPECT_EQ(errno, ENOENT);
  const lifesax_batch* batch = nullptr;
  EXPECT_EQ(lifesax_pull(parser_, &batch), LIFESAX_ERROR_READ);
}

}  // namespace
}  // namespace lifesax::test
