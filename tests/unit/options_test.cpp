// One set of options serves every way of reading, and each gives the same result.
#include "support.hpp"
#include "support/gzip.hpp"

#include <lifesax/lifesax.h>

#include <sstream>

namespace lifesax::test {
namespace {

struct Outcome {
  Status status;
  std::uint64_t population;
  std::optional<Box> box;

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

Outcome outcome_of(Status status, const Summary& summary) {
  return status == Status::unsupported ? Outcome{status, 0, {}}
                                       : Outcome{status, summary.population, summary.box};
}

std::vector<Outcome> by_every_reader(const std::string& input, const Options& options) {
  std::vector<Outcome> all;
  const auto push = [&](auto read) {
    Summarizer summarizer;
    const Status status = read(summarizer).status;
    all.push_back(outcome_of(status, summarizer.summary()));
  };
  const auto pull = [&](RunReader& reader) {
    Summarizer again;
    for (const Runs& runs : reader) again.on_runs(runs);
    all.push_back(outcome_of(reader.result().status, reader.summary()));
    all.push_back(outcome_of(reader.result().status, again.summary()));
  };
  std::istringstream pushed{input};
  push([&](Sink& sink) { return read_buffer(input, sink, options); });
  push([&](Sink& sink) { return read_stream(pushed, sink, options); });
  push([&](Sink& sink) {
    Parser parser{sink, options};
    for (const char& byte : input) parser.feed({&byte, 1});
    return parser.finish();
  });
  std::istringstream pulled{input};
  RunReader from_stream{pulled, options};
  pull(from_stream);
  RunReader fed{options};
  fed.feed(input);
  fed.finish();
  pull(fed);
  const Pattern pattern = load_buffer(input, options);
  all.push_back(outcome_of(pattern.status, pattern.summary));
  return all;
}

TEST(Options, EachHoldsForEveryReaderWithOrWithoutGzip) {
  const std::string text = "x = 3, y = 2\n3o$o!\nx = 2, y = 1\n2o!\n";
  const Outcome refused{Status::unsupported, 0, {}};
  for (const auto& [wanted, expected] : std::vector<std::pair<Options, Outcome>>{
           {{}, {Status::ok, 4, Box{0, 0, 2, 1}}},
           {{.region = Box{1, 0, 9, 9}}, {Status::ok, 2, Box{1, 0, 2, 0}}},
           {{.nth = 2}, {Status::ok, 2, Box{0, 0, 1, 0}}},
           {{.transform = {.turn = 90}}, {Status::ok, 4, Box{-1, 0, 0, 2}}},
           {{.region = Box{1, 0, 9, 9}, .transform = {.to_origin = true}},
            {Status::ok, 2, Box{0, 0, 1, 0}}},
           {{.transform = {.move = {INT64_MAX, 0}}},
            {Status::damaged, 2, Box{INT64_MAX, 0, INT64_MAX, 1}}},
           {{.max_bytes = 15}, refused},
           {{.max_total_bytes = 15}, refused}}) {
    for (const std::string& input : {text, fuzz::Member{text}.bytes}) {
      Options options = wanted;
      std::uint64_t most_bytes = 0;
      options.progress = [&](std::uint64_t bytes) { most_bytes = std::max(most_bytes, bytes); };
      for (const Outcome& outcome : by_every_reader(input, options)) EXPECT_EQ(outcome, expected);
      EXPECT_GT(most_bytes, 0);
      EXPECT_LE(most_bytes, input.size());
    }
  }
}

TEST(Options, AParserThatWasCancelledTakesNoMoreBytes) {
  struct Cancelled {};
  Summarizer summarizer;
  Parser parser{summarizer, {.progress = [](std::uint64_t /*bytes*/) { throw Cancelled{}; }}};
  EXPECT_THROW(parser.feed("x = 0, y = 0\n" + repeated("o$\n", 50'000)), Cancelled);
  EXPECT_TRUE(parser.feed("o!").stopped);
}

TEST(Options, AskingForAFingerprintKeepsTheOtherDefaults) {
  const std::string comments = repeated("#D " + repeated("word ", 10) + "end\n", 9000);
  const Options options{.summary = {.fingerprint = true}};
  EXPECT_FALSE(load_buffer("#Life 1.05\n" + comments + "*\n", options).summary.text_cut);
  std::istringstream repeats{"#Life 1.06\n1 1\n1 1\n"};
  RunReader reader{repeats, options};
  while (!reader.next().empty()) {
  }
  EXPECT_EQ(reader.summary().fingerprint,
            load_buffer("x = 1, y = 1\no!", options).summary.fingerprint);
}

TEST(Options, AGiantGivesItsNameToAProgramThatWantsNoCells) {
  std::string giant = "[M2]\n#N Giant\n*$\n";
  for (int level = 4; level <= 30; ++level)
    giant += std::to_string(level) + repeated(' ' + std::to_string(level - 3), 4) + '\n';
  Sink listing;
  Ignoring ignoring;
  EXPECT_EQ(read_buffer(giant, listing).status, Status::unsupported);
  EXPECT_EQ(read_buffer(giant, ignoring).status, Status::ok);
  const Summary summary = load_buffer(giant, {.gives_runs = false}).summary;
  EXPECT_EQ(std::tuple(summary.name, summary.population),
            std::tuple("Giant", std::uint64_t{1} << 54));
}

TEST(Options, WhatTakesOnePatternRefusesEach) {
  const std::string two = "x = 1, y = 1\no!\nx = 2, y = 1\n2o!\n";
  EXPECT_THROW(load_buffer(two, {.each = true}), std::invalid_argument);
  std::ostringstream out;
  Writer writer{out, Format::rle};
  EXPECT_THROW(read_buffer(two, writer, {.each = true}), std::logic_error);
  EXPECT_EQ(cells_of(out.str()), (Cells{{0, 0}}));
}

TEST(Options, ABatchThatWasPulledMayBeGivenToAnySink) {
  std::istringstream unordered{"#Life 1.06\n5 5\n0 0\n9 2\n"};
  RunReader reader{unordered};
  std::ostringstream out;
  Writer writer{out, Format::rle};
  Raster raster;
  Tee both{writer, raster};
  for (const Runs& runs : reader) both.on_runs(runs);
  writer.on_end({});
  EXPECT_EQ(cells_of(out.str()), (Cells{{0, 0}, {5, 5}, {9, 2}}));
  EXPECT_EQ(std::tuple(raster.width(), raster.height()), std::tuple(10, 6));
}

TEST(CProgram, HasANameForEachFormat) {
  std::string names;
  for (const int format :
       {LIFESAX_FORMAT_LIFE105, LIFESAX_FORMAT_LIFE106, LIFESAX_FORMAT_PLAINTEXT,
        LIFESAX_FORMAT_GRID, LIFESAX_FORMAT_RLE, LIFESAX_FORMAT_MACROCELL, LIFESAX_FORMAT_MCELL,
        LIFESAX_FORMAT_DBLIFE, LIFESAX_FORMAT_APGCODE, LIFESAX_FORMAT_CSV})
    (names += lifesax_format_name(format)) += ' ';
  EXPECT_EQ(names, "life105 life106 plaintext grid rle macrocell mcell dblife apgcode csv ");
  EXPECT_EQ(LIFESAX_FORMAT_CSV, core::format_table().rows.size());
}

TEST(CProgram, IsToldTheShiftOntoAGridAndWhatARuleMeans) {
  const std::string input = "#MCell 4.20\n#BOARD 40x20\n#WRAP 1\n#GOLLY LifeHistory\n#L 3AB\n";
  const Summary expected = summary_of(input);
  ASSERT_EQ(expected.grid_shift, (Point{-2, 0}));
  lifesax_callbacks callbacks{};
  callbacks.size = sizeof callbacks;
  callbacks.on_end = [](void* user, const lifesax_end* end) {
    *static_cast<Point*>(user) = {end->grid_shift.x, end->grid_shift.y};
    return 0;
  };
  lifesax_options options{};
  options.size = sizeof options;
  options.summarize = 1;
  Point shift;
  lifesax_parser* parser = nullptr;
  ASSERT_EQ(lifesax_parser_new(&callbacks, &shift, &options, &parser), LIFESAX_OK);
  lifesax_feed(parser, input.data(), input.size());
  lifesax_finish(parser);
  const lifesax_summary* summary = nullptr;
  ASSERT_EQ(lifesax_get_summary(parser, &summary), LIFESAX_OK);
  EXPECT_EQ(shift, expected.grid_shift);
  EXPECT_EQ(std::tuple(summary->grid_shift.x, summary->population, summary->live_population),
            std::tuple(-2, 4, 3));

  lifesax_rule_description* const rule = lifesax_describe_rule(summary->rule);
  EXPECT_STREQ(rule->family, "history");
  EXPECT_EQ(std::string_view(rule->canonical.data, rule->canonical.size), "LifeHistory:T40,20");
  EXPECT_EQ(std::tuple(rule->states, rule->grid.width, rule->is_alive[2], rule->is_alive[3]),
            std::tuple(7, 40, 0, 1));
  lifesax_rule_description_free(rule);
  lifesax_parser_free(parser);
}

}  // namespace
}  // namespace lifesax::test
