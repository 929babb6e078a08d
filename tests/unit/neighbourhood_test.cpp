// The neighbourhoods of Larger than Life, held against their shapes.
#include "rules/rule.hpp"
#include "rules/turning.hpp"
#include "support.hpp"

#include <functional>

namespace lifesax::test {
namespace {

bool golly_takes(int range, int count, const std::string& neighbourhood, int states = 2) {
  const std::string rule = 'R' + std::to_string(range) + ",C" + std::to_string(states) + ",S" +
                           std::to_string(count) + ",B1,N" + neighbourhood;
  return why_golly_refuses(rule, Format::rle).empty();
}

void expect_highest_count(int range, int count, const std::string& neighbourhood, int states = 2) {
  EXPECT_TRUE(golly_takes(range, count, neighbourhood, states)) << neighbourhood << range;
  EXPECT_FALSE(golly_takes(range, count + 1, neighbourhood, states)) << neighbourhood << range;
}

TEST(Neighbourhood, TheHighestCountIsTheNumberOfItsCells) {
  for (const int r : {1, 2, 3, 7, 500}) {
    const std::vector<std::pair<const char*, std::function<bool(int, int)>>> shapes{
        {"M", [](int, int) { return true; }},
        {"N", [=](int x, int y) { return std::abs(x) + std::abs(y) <= r; }},
        {"B", [](int x, int y) { return (x + y) % 2 != 0; }},
        {"H", [=](int x, int y) { return std::abs(x - y) <= r; }},
        {"C", [=](int x, int y) { return x * x + y * y <= r * r + r; }},
        {"2", [=](int x, int y) { return x * x + y * y <= r * r; }},
        {"+", [](int x, int y) { return x == 0 || y == 0; }},
        {"X", [](int x, int y) { return x == y || x == -y; }},
        {"*", [](int x, int y) { return x == 0 || y == 0 || x == y || x == -y; }},
        {"A", [](int x, int y) { return x == 0 || y == 0 || x == y; }},
        {"3", [](int x, int y) { return x <= 0 && y <= 0 ? x == 0 || y == 0 : x == y; }}};
    for (const auto& [letter, has] : shapes) {
      int cells = 0;
      for (int at = 0; at < (2 * r + 1) * (2 * r + 1); ++at) {
        const auto [x, y] = std::pair{at % (2 * r + 1) - r, at / (2 * r + 1) - r};
        cells += (x != 0 || y != 0) && has(x, y) ? 1 : 0;
      }
      expect_highest_count(r, cells, letter);
    }
  }
}

TEST(Neighbourhood, EachHasItsWidestRange) {
  for (const auto& [letter, widest] : {std::pair{"M", 500}, {"L", 250}, {"G", 50}}) {
    EXPECT_TRUE(golly_takes(widest, 1, letter)) << letter;
    EXPECT_FALSE(golly_takes(widest + 1, 1, letter)) << letter;
  }
  expect_highest_count(2, 36, "L");
  expect_highest_count(2, 81, "G");
}

TEST(Neighbourhood, OnlyPositiveWeightsCountTimesTheHeaviestState) {
  expect_highest_count(1, 5, "@B9");
  expect_highest_count(1, 1 + 2 + 7, "W12700089F");
  expect_highest_count(1, 17 + 127, "W117F00000000008081");
  expect_highest_count(1, 3 * 5, "W120000000,052", 3);
}

TEST(Neighbourhood, OneWeightOutOfPlaceGivesADirection) {
  const std::string even = "1232124542356532454212321";
  const auto has_direction = [](const std::string& weights) {
    return rules::has_direction(rules::read_rule("R2,C2,S2,B3,NW" + weights));
  };
  EXPECT_FALSE(has_direction(even));
  for (std::size_t cell = 0; cell < even.size(); ++cell)
    EXPECT_EQ(has_direction(std::string{even}.replace(cell, 1, "7")), cell != 12) << cell;
  // This is the same under a flip, but not under an exchange of the axes.
  EXPECT_TRUE(has_direction("0000000100000000010000000"));
  // And this is the other way round.
  EXPECT_TRUE(has_direction("0000001000000000000000000"));
}

}  // namespace
}  // namespace lifesax::test
