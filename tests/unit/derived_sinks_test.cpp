// A class derived from one of the library's sinks, with on_run overridden, sees every run: batches
// and trees never pass it by.
#include "support.hpp"

#include <sstream>

namespace lifesax::test {
namespace {

template <class Base>
struct Watching : Base {
  using Base::Base;

  void on_run(const lifesax::Run& run) override {
    cells += run.length;
    Base::on_run(run);
  }

  std::uint64_t cells = 0;
};

std::string many_runs() {
  return "x = 60, y = 100\n" + repeated(repeated("2ob", 20) + "$\n", 100) + '!';
}

template <class Base, class... Arguments>
void expect_every_run(Arguments&&... arguments) {
  for (const std::string& input : {many_runs(), written_as(Format::macrocell, many_runs())}) {
    Watching<Base> alone{arguments...};
    read_buffer(input, alone);
    EXPECT_EQ(alone.cells, 4000);

    Watching<Base> behind_tee{arguments...};
    Tee tee;
    tee.add(behind_tee);
    read_buffer(input, tee);
    EXPECT_EQ(behind_tee.cells, 4000);
  }
}

TEST(DerivedSinks, EachSeesEveryRun) {
  std::ostringstream out;
  expect_every_run<Summarizer>();
  expect_every_run<CellSet>();
  expect_every_run<Raster>();
  expect_every_run<Tee>();
  expect_every_run<EventLog>(out);
  expect_every_run<Writer>(out, Format::rle);
}

TEST(DerivedSinks, TheCellsOfRowsAreSeenOnlyBehindAFilter) {
  const std::string rows = "#Life 1.05\n#P 0 0\n**.*\n.*\n";
  Watching<Summarizer> alone;
  read_buffer(rows, alone);
  EXPECT_EQ(std::tuple(alone.cells, alone.summary().population), std::tuple(0, 4));

  Watching<Summarizer> behind;
  Filter filter{behind};
  read_buffer(rows, filter);
  EXPECT_EQ(std::tuple(behind.cells, behind.summary().population), std::tuple(4, 4));
}

TEST(Filter, InFrontOfAnotherDoesNotBypassIt) {
  const auto cells_through = [](auto make_filter) {
    Summarizer summarizer;
    Crop crop{summarizer, {0, 0, 1, 0}};
    auto first = make_filter(crop);
    read_buffer("x = 5, y = 1\n5o!", first);
    return summarizer.summary().population;
  };
  EXPECT_EQ(cells_through([](Crop& crop) { return Filter{crop}; }), 2);
  EXPECT_EQ(cells_through([](Filter& crop) { return Filter{crop}; }), 2);
  EXPECT_EQ(cells_through([](Crop& crop) { return Watching<Filter>{crop}; }), 2);
}

TEST(Filter, ACopyDoesNotDependOnTheOriginal) {
  Summarizer summarizer;
  std::vector<Filter> plain;
  std::vector<Watching<Filter>> watching;
  plain.emplace_back(*std::make_unique<Filter>(summarizer));
  watching.emplace_back(*std::make_unique<Watching<Filter>>(plain.front()));
  read_buffer("x = 5, y = 1\n5o!", watching.front());
  EXPECT_EQ(std::tuple(watching.front().cells, summarizer.summary().population), std::tuple(5, 5));
}

TEST(Filter, ThatChangesNothingKeepsTheSizesOfBlocks) {
  Summarizer summarizer{{.max_blocks = 9}};
  Filter filter{summarizer};
  read_buffer("#Life 1.05\n#P -5 2\n**.*\n.\n.*\n#P 9 9\n.*\n70 70\n", filter);
  std::vector<std::array<std::uint64_t, 3>> sizes;
  for (const BlockSummary& block : summarizer.summary().block_table)
    sizes.push_back({block.width, block.height, block.cells});
  EXPECT_EQ(sizes, (decltype(sizes){{4, 3, 4}, {2, 1, 1}}));
}

TEST(DerivedSinks, ATeeKeepsItsSinksInStep) {
  struct Comparing : Sink {
    void on_run(const lifesax::Run& run) override { EXPECT_EQ(set.size(), cells += run.length); }
    CellSet set;
    std::uint64_t cells = 0;
  } comparing;
  Tee both{comparing.set, comparing};
  read_buffer(many_runs(), both);
  EXPECT_EQ(comparing.cells, 4000);
}

TEST(Batches, MostRunsComeInThemAndAStopIsAfterTheBatch) {
  struct Batched : Sink {
    void on_runs(const Runs& runs) override {
      size = runs.size();
      last = runs.spans().back();
      stop();
    }
    std::size_t size = 0;
    Span last;
  } sink;
  const Result result = read_buffer(many_runs(), sink);
  EXPECT_GT(sink.size, 10);
  EXPECT_EQ(result.offset, sink.last.offset + sink.last.length);
}

}  // namespace
}  // namespace lifesax::test
