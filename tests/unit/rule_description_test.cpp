// What a rule's text tells, and what follows from it for the cells.
#include "support.hpp"

#include <sstream>

namespace lifesax::test {
namespace {

TEST(RuleDescription, EachFamilyHasItsStatesAndOneSpelling) {
  using enum RuleFamily;
  const std::vector<std::tuple<std::string, RuleFamily, unsigned, std::string>> rules{
      {"23/3 (Life)", totalistic, 2, "B3/S23"},
      {"B2aceikn/S", totalistic, 2, "B2/S"},
      {"b2ceikns21:t20", non_totalistic, 2, "B2-a/S12:T20,20"},
      {"b2s345g4", generations, 4, "345/2/4"},
      {"MAPAAAAAA==/3", generations, 3, "MAPAAAAAA/3"},
      {"MAPAAAA/3", map, 2, "MAPAAAA/w"},
      {"MAPAAAAAAHistory", history, 7, "MAPAAAAAAHistory"},
      {"R2,C1,S6-9,B7,8", larger_than_life, 2, "R2,C0,S6-9,B7-8"},
      {"R2,C2,S2-3,B3,NM", larger_than_life, 2, "R2,C0,S2-3,B3"},
      {"r1,c3,s5,2,1-3,b,n@ff", larger_than_life, 3, "R1,C3,S1-3,5,B,N@FF"},
      {"5,34,45,34,58", larger_than_life, 2, "R5,C0,M1,S34..58,B34..45,NM"},
      {"b3s23history:t9", history, 7, "LifeHistory:T9,9"},
      {"LifeHSuper", super, 26, "B3/S23HSuper"},
      {"R1,C2,S2-3,B3,NW111101111Super", super, 26, "R1,C0,S2-3,B3,NW111101111Super"},
      {"23/3:S10,10", totalistic, 2, "B3/S23:S10,10"},
      {"w30", wolfram, 2, "W30"},
      {"LifeSuper", super, 26, "LifeSuper"},
      {"StateInvestigator", investigator, 21, "StateInvestigator"},
      {"R2,C0,M1,S0,S3,B0", named, 0, "R2,C0,M1,S0,S3,B0"},
      {"Life without death (B3/S012345678)", named, 0, "Life without death"},
      {"/2/257", named, 0, "/2/257"}};
  for (const auto& [text, family, states, canonical] : rules) {
    const RuleDescription rule = describe_rule(text);
    EXPECT_EQ(std::tuple(name(rule.family), rule.states.value_or(0), rule.canonical),
              std::tuple(name(family), states, canonical));
  }
}

// Golly 5.1b1, built from its source, gave each of these verdicts.
TEST(RuleDescription, GollyRefusesWhatItLacks) {
  for (const char* rule : {"B3/S23:T10+1,10+1",
                           "B3/S23:S10,10",
                           "B3/S23:K10*,10*",
                           "B3/S23:K10+1,10*",
                           "B3/S23:C0,9",
                           "B3/S23:T10*,10",
                           "B3/S23:P10+1,10",
                           "B3/S23:T10+1,0",
                           "R2,C0,S2-3,B3:K40,40",
                           "R2,C0,S2-3,B3:S40",
                           "R1,C0,S2-9,B3",
                           "R1,C3,S2,B0",
                           "R2,C0,S2,B3,N@12",
                           "R501,C0,S2,B3",
                           "R2,C0,S2-3,B3History",
                           "345/2/4History",
                           "B03/S23Super",
                           "W31",
                           "B4/S345L",
                           "B2/S3HT",
                           "r2b5t7s7t11",
                           "B3/S23|B36/S23",
                           "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"})
    EXPECT_NE(why_golly_refuses(rule, Format::rle), "") << rule;
  for (const char* rule :
       {"B3/S23:T10+10,10+1", "B3/S23:S10", "B3/S23:K10*+1,10", "R2,C0,S2-3,B3:P40,40",
        "R2,C0,S2-3,B3,N@891891", "R1,C3,S2,B3,NW111101111,012", "5,34,45,34,58", "LifeHHistory",
        "B36/S23Investigator", "B03/S8Super", "W30", "WireWorld"})
    EXPECT_EQ(why_golly_refuses(rule, Format::rle), "") << rule;
}

Summary transformed(const std::string& rule, const Transform& transform) {
  return load_buffer("x = 1, y = 1, rule = " + rule + "\n#P 1 0\no!", {.transform = transform})
      .summary;
}

bool has_direction(const std::string& rule, const Transform& transform) {
  const std::vector<Diagnostic> found = transformed(rule, transform).diagnostics;
  return !found.empty() && found.back().code == Code::rule_has_direction;
}

TEST(RuleDescription, ANeighbourhoodHasADirectionUnlessItsWeightsShowOtherwise) {
  for (const char* rule : {"R1,C2,S2,B3,N@F0", "R1,C2,S2,B3,N@FFH", "R1,C2,S2,B3,NW121000121",
                           "R1,C2,S2,B3,NW1", "R1,C2,S2,B3,N@F0History", "B4/S345LV", "B2/S3HT",
                           "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "LifeHHistory"})
    EXPECT_TRUE(has_direction(rule, {.turn = 90})) << rule;
  for (const char* rule : {"R1,C2,S2,B3,N@5A", "R1,C2,S2,B3,NW121202121", "LifeVHistory",
                           "R1,C2,S2,B3,NW121202121Super", "MerryInvestigator"})
    EXPECT_FALSE(has_direction(rule, {.turn = 90})) << rule;
}

TEST(RuleDescription, AnOddMoveChangesAPatternOfTrianglesOrBlocks) {
  for (const char* rule : {"R1,C2,S2,B3,NL", "B4/S345L"}) {
    EXPECT_TRUE(has_direction(rule, {.move = {2, -1}})) << rule;
    EXPECT_TRUE(has_direction(rule, {.to_origin = true})) << rule;
    EXPECT_FALSE(has_direction(rule, {.move = {3, -1}})) << rule;
  }
  EXPECT_TRUE(has_direction("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", {.move = {1, 1}}));
  EXPECT_FALSE(has_direction("B2/S34H", {.move = {1, 0}}));
}

TEST(RuleDescription, LeavingOutTheMarksMakesNoNameUp) {
  for (const auto& [marked, plain] : {std::pair{"LifeHHistory:T9,9", "B3/S23H:T9,9"},
                                      {"StateInvestigator", "B3/S23"},
                                      {"LeapInvestigator", "B2n3/S23-q"},
                                      {"eightinvestigator", "B3/S238"},
                                      {"PedestrianInvestigator", "B38/S23"},
                                      {"MerryInvestigator", "B3-eq4ciqt5ky/S2-c3-k4yz5i8"},
                                      {"MyOwnHistory", "MyOwnHistory"}})
    EXPECT_EQ(transformed(marked, {.live_only = true}).rule, plain);
}

TEST(RuleDescription, MarksAreNotAlive) {
  const auto alive_under = [](const std::string& rule) {
    return summary_of("x = 5, y = 1, rule = " + rule + "\nABCDE!").live_population;
  };
  EXPECT_EQ(alive_under("LifeHistory"), 3);
  EXPECT_EQ(alive_under("StateInvestigator"), 1);
  EXPECT_EQ(alive_under("/2/6"), 5);
  EXPECT_EQ(load_buffer("x = 2, y = 1, rule = LifeSuper\nAB!").summary.live_population, 1);
}

TEST(RuleDescription, LifelibsNumbersBecomeGollys) {
  const auto states_of = [](const std::string& rule, const std::string& numbers) {
    return load_buffer("[M2]\n#CLL state-numbering lifelib\n#R " + rule + "\n1 " + numbers + '\n')
        .states;
  };
  using States = std::vector<std::uint8_t>;
  EXPECT_EQ(states_of("g256b2s", "1 2 1014 0"), (States{1, 255, 2}));
  EXPECT_EQ(states_of("LifeHistory", "3 6 7 11"), (States{1, 4, 5, 3}));
  EXPECT_EQ(states_of("WireWorld", "3 6 7 11"), (States{3, 6, 7, 11}));
}

TEST(RuleDescription, ANameOfSeveralWordsEndsWhereCellsBegin) {
  const std::string input = "x = 4, y = 1, rule = Star Wars 2Axz!";
  EXPECT_EQ(summary_of(input).rule, "Star Wars");
  EXPECT_EQ(summary_of(input).population, 4);
}

TEST(RuleDescription, MCellKeepsAGameThatGollyLacks) {
  const auto text_of = [](const std::string& game) {
    return summary_of("#MCell 4\n#GAME " + game + "\n#RULE 2/3\n#L A\n").description;
  };
  EXPECT_EQ(text_of("Margolus"), std::vector<std::string>{"GAME Margolus"});
  EXPECT_TRUE(text_of("Life").empty());
}

TEST(RuleDescription, WhichStateAPixelShowsDependsOnTheRule) {
  for (const auto& [rule, shown] :
       {std::pair{"LifeHistory", 3}, {"StateInvestigator", 2}, {"345/2/4", 2}}) {
    Raster raster{2};
    read_buffer(std::string{"x = 9, y = 1, rule = "} + rule + "\nBC6.A!", raster);
    EXPECT_EQ(raster.state(0, 0), shown) << rule;
  }
}

TEST(RuleDescription, APixelShowsALiveStateOverAMark) {
  for (const Format format : {Format::rle, Format::macrocell}) {
    std::ostringstream file;
    save_stream(file, load_buffer("x = 0, y = 0, rule = LifeHistory\n$A3.BC2.DB$$$$$$14.E!"),
                format);
    Raster raster{4};
    read_buffer(file.str(), raster);
    ASSERT_EQ(raster.scale(), 4);
    EXPECT_EQ(std::tuple(raster.state(0, 0), raster.state(1, 0), raster.state(2, 0),
                         raster.state(3, 0), raster.state(3, 1)),
              std::tuple(1, 3, 2, 0, 5));
  }
}

}  // namespace
}  // namespace lifesax::test
