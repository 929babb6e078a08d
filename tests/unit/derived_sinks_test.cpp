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
