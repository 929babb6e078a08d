// Pictures, pixel by pixel.
#include "pictures/density_map.hpp"
#include "pictures/painting.hpp"
#include "support.hpp"

#include <set>

namespace lifesax::test {
namespace {

using pictures::Border;
using pictures::Colour;
using pictures::Painting;

Painting painting_of(std::string_view input, std::optional<std::uint32_t> most_pixels,
                     Border border = Border::usual, std::uint32_t side = 1024) {
  Raster raster{side};
  read_buffer(input, raster);
  return pictures::painting_of(raster, describe_rule(summary_of(input).rule), most_pixels, border);
}

// Gives a line for each row of pixels, with `#` for ink, `+` for a rule and `.` for paper.
std::string spelled(const Painting& painting) {
  std::string text;
  for (std::size_t at = 0; at < painting.entries.size(); ++at) {
    const std::uint8_t entry = painting.entries[at];
    text += entry == 0 ? '.' : entry == 255 ? '+' : '#';
    if ((at + 1) % painting.width == 0) text += '\n';
  }
  return text;
}

TEST(Painting, CellsOfFivePixelsOrMoreHaveAGrid) {
  const std::string rule = "+++++++++++\n";
  EXPECT_EQ(spelled(painting_of("o$bo!", 21, Border::none)),
            rule + repeated("+####+....+\n", 4) + rule + repeated("+....+####+\n", 4) + rule);
  EXPECT_EQ(spelled(painting_of("o$bo!", 20, Border::none)),
            repeated("####....\n", 4) + repeated("....####\n", 4));
}

TEST(Painting, TheMarginIsEightPixelsOrOneCellAndGivesWayToTheSize) {
  const std::string empty = repeated("..........\n", 2);
  EXPECT_EQ(spelled(painting_of("obo$bo!", 11)),
            empty + repeated("..##..##..\n", 2) + repeated("....##....\n", 2) + empty);
  const auto size_of = [](const Painting& painting) {
    return std::pair<int, int>(painting.width, painting.height);
  };
  EXPECT_EQ(size_of(painting_of("obo$bo!", std::nullopt)), std::pair(5 * 24 + 1, 4 * 24 + 1));
  EXPECT_EQ(size_of(painting_of("500o!", std::nullopt)), std::pair(508 * 2, 9 * 2));
  for (std::uint32_t most = 5; most < 140; ++most)
    EXPECT_LE(painting_of("obo$bo!", most).width, most);
}

TEST(Painting, FromAfarTheFullestPixelHasAllTheInkAndALoneCellAThirdOrMore) {
  const Painting painting = painting_of("ob2o$2b2o!", 5, Border::none, 2);
  EXPECT_EQ(painting.entries, (std::vector<std::uint8_t>{120, 254}));
  const std::array<Colour, 256> palette = pictures::palette();
  EXPECT_EQ(palette[0], (Colour{252, 252, 250}));
  EXPECT_EQ(palette[127], (Colour{137, 150, 171}));
  EXPECT_EQ(palette[254], (Colour{22, 48, 92}));
}

TEST(Painting, StateOneHasTheInkAndAMarkIsPaler) {
  const auto colours_under = [](const std::string& rule) {
    return painting_of("x = 2, y = 1, rule = " + rule + "\nAB!", 5, Border::none).colours;
  };
  const Colour second = base::colour_of_state(2);
  EXPECT_EQ(second, (Colour{235, 77, 77}));
  EXPECT_EQ(colours_under("WireWorld"), (std::vector<Colour>{{22, 48, 92}, second}));
  EXPECT_GT(colours_under("LifeHistory").at(1)[1], second[1] + 100);
}

TEST(Painting, NearStatesHaveUnlikeColoursOnEitherGround) {
  for (const base::Ground ground : {base::Ground::light, base::Ground::dark}) {
    std::set<Colour> all;
    for (std::uint8_t state = 2; state < 34; ++state)
      all.insert(base::colour_of_state(state, ground));
    EXPECT_EQ(all.size(), 32);
  }
  EXPECT_EQ(base::colour_of_state(10), (Colour{155, 72, 27}));
  EXPECT_EQ(base::colour_of_state(2, base::Ground::dark)[0], 250);
}

TEST(DensityMap, ASquareHasTheShareOfTheFullestAndTheLowestState) {
  Raster raster;
  read_buffer("x = 5, y = 3, rule = WireWorld\nC.2C$2.CB$2.2CA!", raster);
  const pictures::DensityMap map{raster, 2};
  std::vector<std::pair<double, int>> squares;
  for (std::uint32_t at = 0; at < map.width() * map.height(); ++at) {
    const auto [column, row] = std::pair{at % map.width(), at / map.width()};
    squares.emplace_back(map.at(column, row), map.state(column, row, base::StateOrder{}));
  }
  EXPECT_EQ(squares, (std::vector<std::pair<double, int>>{
                         {0.25, 3}, {1, 2}, {0, 0}, {0, 0}, {0.5, 3}, {0.25, 1}}));
}

}  // namespace
}  // namespace lifesax::test
