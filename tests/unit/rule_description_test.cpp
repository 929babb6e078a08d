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
      {"MAPAAAAAA==/3", generations, 3, "MAPAAAAAA==/3"},
      {"MAPAAAA/3", map, 2, "MAPAAAA/3"},
      {"MAPAAAAAAHistory", history, 7, "MAPAAAAAAHistory"},
      {"R2,C1,S6-9,B7,8", larger_than_life, 2, "R2,C1,S6-9,B7,8"},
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
