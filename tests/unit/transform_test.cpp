// The fuzz target `turned` holds the cells against a naive turn. These hold the rest to known
// values.
#include "support.hpp"

#include <lifesax/lifesax.h>

#include <sstream>

namespace lifesax::test {
namespace {

constexpr std::string_view corner = "x = 3, y = 2\n3o$o!";

Pattern turned(std::string_view input, const Transform& transform) {
  return load_buffer(input, {.transform = transform});
}

Pattern turned_under(const std::string& rule, const Transform& transform) {
  return turned("#CXRLE Pos=0,0\nx = 1, y = 1, rule = " + rule + "\no!", transform);
}

Codes codes_in(const Pattern& pattern) {
  Codes codes;
  for (const Diagnostic& diagnostic : pattern.summary.diagnostics)
    codes.push_back(name(diagnostic.code));
  return codes;
}

TEST(Transform, FlipsThenTurnsThenMoves) {
  using Points = std::vector<Point>;
  EXPECT_EQ(turned(corner, {.turn = 90}).cells, (Points{{-1, 0}, {0, 0}, {0, 1}, {0, 2}}));
  EXPECT_EQ(turned(corner, {.flip = Flip::x, .turn = 90, .move = {10, 20}}).cells,
            (Points{{10, 18}, {10, 19}, {9, 20}, {10, 20}}));
  EXPECT_EQ(turned(corner, {.flip = Flip::y, .move = {7, 7}, .to_origin = true}).cells,
            (Points{{0, 0}, {0, 1}, {1, 1}, {2, 1}}));
  EXPECT_THROW(turned(corner, {.turn = 45}), std::invalid_argument);
}

TEST(Transform, AGridTurnsWithItsPattern) {
  EXPECT_EQ(turned_under("B3/S23:T30+5,20", {.turn = 90}).summary.rule, "B3/S23:T20,30-5");
  EXPECT_EQ(turned_under("B3/S23:K30,21", {.turn = 90}).summary.rule, "B3/S23:K21*,30");
  EXPECT_EQ(turned_under("Any:p9", {.turn = 90}).summary.rule, "Any:p9");
  EXPECT_EQ(turned_under("B3/S23:P4,3", {.turn = 180}).cells, (std::vector<Point>{{-1, 0}}));
  EXPECT_EQ(codes_in(turned_under("B3/S23:P4,3", {.move = {2, 0}})), Codes{"outside-grid"});
  EXPECT_EQ(codes_in(turned_under("B3/S23:S8", {.turn = 90})), Codes{"grid-not-turned"});
  EXPECT_EQ(codes_in(turned_under("B3/S23:S8", {.turn = 180})), Codes{});
}

TEST(Transform, AnMcellPatternTurnsAboutZeroAndKeepsItsPlaceOnItsGrid) {
  const std::string input = "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 8x6\n#WRAP 1\n#L 3A$A\n";
  const auto as_rle = [](const Pattern& pattern) {
    std::ostringstream out;
    save_stream(out, pattern, Format::rle);
    return out.str();
  };
  for (const int turn : {90, 180, 270}) {
    const Pattern pattern = turned(input, {.turn = turn});
    EXPECT_EQ(pattern.cells, turned(corner, {.turn = turn}).cells);
    EXPECT_EQ(as_rle(pattern), as_rle(turned(written_as(Format::rle, input), {.turn = turn})));
  }
}

TEST(Transform, ARuleWithADirectionEarnsANote) {
  const std::string life_as_map =
      "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
  for (const std::string rule :
       {"B2/S34H", "B2/S34HHistory", "12/2/3H", "W30", "MAPAAD//w", "R2,C2,S6-9,B7-8,NH"}) {
    EXPECT_EQ(codes_in(turned_under(rule, {.flip = Flip::y})), Codes{"rule-has-direction"}) << rule;
    EXPECT_EQ(codes_in(turned_under(rule, {.move = {1, 1}})), Codes{}) << rule;
  }
  for (const std::string rule :
       {"B2-a/S12", "B2/S013V", "R2,C2,S6-9,B7-8,NN", "WireWorld", life_as_map.c_str()})
    EXPECT_EQ(codes_in(turned_under(rule, {.turn = 90})), Codes{}) << rule;
}

TEST(Transform, LiveOnlyLeavesTheLiveCellsUnderTheirOwnRule) {
  const std::string trail = "x = 4, y = 1, rule = LifeHistory:T9,9\nABCD!\n@RULE LifeHistory\n";
  for (const std::string& input : {trail, written_as(Format::macrocell, trail)}) {
    const Pattern live = turned(input, {.live_only = true, .to_origin = true});
    EXPECT_EQ(live.cells, (std::vector<Point>{{0, 0}, {2, 0}}));
    EXPECT_EQ(live.states, (std::vector<std::uint8_t>{1, 1}));
    EXPECT_EQ(live.summary.rule, "B3/S23:T9,9");
    EXPECT_EQ(live.summary.rule_definition, "");
  }
  EXPECT_EQ(turned_under("StateInvestigator", {.live_only = true}).summary.rule, "B3/S23");
  EXPECT_EQ(turned("x = 2, y = 1, rule = WireWorld\nBC!", {.live_only = true}).states,
            (std::vector<std::uint8_t>{2, 3}));
}

TEST(Transform, APatternThatIsRefusedDoesNotStopTheOthers) {
  const std::string input = "x = 0, y = 0\n99999999999o!\n" + std::string{corner};
  RunReader parser{{.each = true, .transform = {.turn = 90, .to_origin = true}}};
  parser.feed(input);
  parser.finish();
  std::vector<std::pair<Status, std::size_t>> found;
  while (parser.next_pattern()) {
    std::size_t runs = 0;
    while (!parser.done()) runs += parser.next().size();
    found.emplace_back(parser.result().status, runs);
  }
  EXPECT_EQ(found, (decltype(found){{Status::unsupported, 0}, {Status::ok, 4}}));
}

TEST(Transform, NoEventFollowsAStop) {
  const Transform way{.turn = 90, .to_origin = true};
  const std::string input = "x = 3, y = 2, rule = B2/S34H\n3o$o!";
  Transcript all;
  read_buffer(input, all, {.transform = way});
  for (std::size_t last = 1; last <= all.events; ++last) {
    Transcript part{last};
    read_buffer(input, part, {.transform = way});
    EXPECT_EQ(part.events, last);
  }
}

TEST(Transform, ATreeWithLeavesOfBothSizesTurnsAsItsRunsDo) {
  const std::string tree = bytes_of(LIFESAX_SOURCE_DIR "/corpus/seeds/edges/mixed-leaves.mc");
  const std::string runs = written_as(Format::rle, tree);
  for (int step = 0; step < 8 * 8 * 8; ++step) {
    const Transform way{.flip = step % 8 < 4 ? Flip::none : Flip::x,
                        .turn = step % 4 * 90,
                        .move = {step / 8 % 8, -step / 64}};
    ASSERT_EQ(turned(tree, way).cells, turned(runs, way).cells) << step;
    ASSERT_EQ(turned(tree, way).states, turned(runs, way).states) << step;
  }
}

// Each level has many nodes, each made of random ones below, so nearly every four that meet are
// new.
TEST(Transform, ATreeThatWouldGrowWithoutBoundIsRefused) {
  constexpr std::size_t width = 40;
  fuzz::Choices choices{std::uint64_t{1}};
  std::string input = "[M2]\n";
  for (std::size_t leaf = 0; leaf < width; ++leaf)
    input += repeated("$", leaf / 8) + repeated(".", leaf % 8) + "*$\n";
  for (std::size_t level = 4; level < 30; ++level) {
    for (std::size_t node = 0; node < width; ++node) {
      input += std::to_string(level);
      for (int quarter = 0; quarter < 4; ++quarter)
        input += ' ' + std::to_string((level - 4) * width + 1 + choices.below(width));
      input += '\n';
    }
  }
  const auto status_after = [&](Point move) {
    Summarizer summarizer;
    return read_buffer(input, summarizer, {.max_nodes = 20'000, .transform = {.move = move}})
        .status;
  };
  EXPECT_EQ(status_after({1 << 28, 0}), Status::ok);
  EXPECT_EQ(status_after({1, 1}), Status::unsupported);
}

TEST(Transform, FromCWhetherFedOrPulled) {
  lifesax_options options{};
  options.size = sizeof options;
  options.summarize = 1;
  options.shape = 1;
  options.flip = LIFESAX_FLIP_X;
  options.turn = 90;
  options.move = {0, INT64_MIN + 1};
  for (const bool is_pulled : {false, true}) {
    lifesax_parser* parser = nullptr;
    ASSERT_EQ(lifesax_parser_new(nullptr, nullptr, &options, &parser), LIFESAX_OK);
    for (const std::size_t size : {corner.size(), std::size_t{0}}) {
      if (!is_pulled) {
        size == 0 ? lifesax_finish(parser) : lifesax_feed(parser, corner.data(), size);
        continue;
      }
      lifesax_pull_bytes(parser, corner.data(), size);
      const lifesax_batch* batch = nullptr;
      while (lifesax_pull(parser, &batch) == LIFESAX_OK && batch != nullptr) {
      }
    }
    const lifesax_summary* summary = nullptr;
    ASSERT_EQ(lifesax_get_summary(parser, &summary), LIFESAX_OK);
    EXPECT_EQ(summary->top_left.y, INT64_MIN);
    EXPECT_EQ(std::string_view(summary->shape.data, summary->shape.size),
              summary_of("2o$o!", {.shape = true}).shape);
    EXPECT_EQ(lifesax_get_result(parser)->status, LIFESAX_STATUS_DAMAGED);
    lifesax_parser_free(parser);
  }
  options.turn = 45;
  lifesax_parser* parser = nullptr;
  EXPECT_EQ(lifesax_parser_new(nullptr, nullptr, &options, &parser), LIFESAX_ERROR_ARGUMENT);
}

}  // namespace
}  // namespace lifesax::test
