// Filters and tees: what they pass on, and what they report.
#include "support.hpp"

namespace lifesax::test {
namespace {

static_assert(std::is_final_v<Summarizer> && std::is_final_v<CellSet> && std::is_final_v<Raster> &&
              std::is_final_v<Writer> && std::is_final_v<EventLog> && std::is_final_v<Tee>);

struct Watching : Filter {
  using Filter::Filter;

  void on_run(const lifesax::Run& run) override {
    cells += run.length;
    Filter::on_run(run);
  }

  std::uint64_t cells = 0;
};

// Reports each run that starts in one column, and drops it.
struct Objecting : Filter {
  Objecting(Sink& next, std::int64_t its_x, Code its_code)
      : Filter{next}, x{its_x}, code{its_code} {}

  void on_run(const lifesax::Run& run) override {
    run.origin.x == x ? report(code, run.span) : Filter::on_run(run);
  }

  std::int64_t x;
  Code code;
};

// Writes down each diagnostic as it is shown, and each End.
struct Listening : Sink {
  void on_diagnostic(const Diagnostic& said) override {
    heard += std::to_string(said.span.line) + ':' + std::to_string(said.column) + ' ' +
             std::string{said.excerpt.substr(0, 30)} + '|';
  }
  void on_end(const End& end) override { (heard += name(end.status)) += '|'; }

  std::string heard;
};

std::string many_runs() {
  return "x = 60, y = 100\n" + repeated(repeated("2ob", 20) + "$\n", 100) + '!';
}

TEST(Filter, SeesEveryCellOfEveryFormat) {
  for (const Format format : writable) {
    Summarizer summarizer;
    Watching filter{summarizer};
    Tee tee{filter};
    read_buffer(written_as(format, many_runs()), tee);
    EXPECT_EQ(std::tuple(filter.cells, summarizer.summary().population), std::tuple(4000, 4000))
        << name(format);
  }
}

TEST(Filter, InFrontOfAnotherDoesNotBypassIt) {
  Sink last;
  Watching second{last};
  Filter first{second};
  read_buffer("x = 5, y = 1\n5o!", first);
  EXPECT_EQ(second.cells, 5);
}

TEST(Filter, ItsDiagnosticCountsAndHasItsColumnAndItsLineUnderAnyCuts) {
  const std::string padding = repeated("o$\n", 40);
  for (const auto& [input, expected] : std::vector<std::pair<std::string, std::string>>{
           {"#Life 1.05\n#P 0 0\n*\n*..**  \r\n*\n", "4:4 *..**|damaged|"},
           {"x = 5, y = 82\n" + padding + "o$3b2o$ \n" + padding.substr(3) + "o!",
            "42:5 o$3b2o$|damaged|"},
           {"> x = 5, y = 1\n> 3b2o!\n", "2:5 > 3b2o!|damaged|"},
           {"x = 5, y = 2501\n" + repeated("o$", 2500) + "3b2o!",
            "2:5003 " + repeated("o$", 15) + "|damaged|"}}) {
    for (const std::size_t chunk : {std::size_t{1}, std::size_t{7}, input.size()}) {
      Listening sink;
      Objecting filter{sink, 3, Code::bad_cell};
      Parser parser{filter};
      for (std::size_t at = 0; at < input.size(); at += chunk)
        parser.feed(std::string_view{input}.substr(at, chunk));
      const Result result = parser.finish();
      EXPECT_EQ(std::tuple(result.status, result.damage), std::tuple(Status::damaged, 1));
      EXPECT_TRUE(sink.heard.ends_with(expected)) << sink.heard;
    }
  }
}

TEST(Filter, ItsDiagnosticHoldsForOnePatternOfMany) {
  const std::string input = "x = 4, y = 1\n3bo!\nx = 1, y = 1\no!\n";
  for (const auto& [code, each, expected] : std::vector<std::tuple<Code, bool, std::string>>{
           {Code::bad_cell, true, "2:3 3bo!|damaged|ok|"},
           {Code::too_many_cells, true, "2:3 3bo!|unsupported|ok|"},
           {Code::too_many_cells, false, "2:3 3bo!|unsupported|"}}) {
    Listening sink;
    Objecting filter{sink, 3, code};
    const Result result = read_buffer(input, filter, {.each = each});
    EXPECT_EQ(sink.heard, expected);
    EXPECT_EQ(result.status, code == Code::bad_cell ? Status::damaged : Status::unsupported);
  }
}

TEST(Filter, ATurnPointsAtTheRuleThatHasADirection) {
  Listening sink;
  EXPECT_EQ(
      read_buffer("x = 1, y = 1, rule = B2/S34H\no!", sink, {.transform = {.turn = 90}}).notes, 1);
  EXPECT_EQ(sink.heard, "1:22 x = 1, y = 1, rule = B2/S34H|ok|");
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
