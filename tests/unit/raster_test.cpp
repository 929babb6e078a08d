// The raster: its pixels, its scale and its edges.
#include "support.hpp"

namespace lifesax::test {
namespace {

TEST(Raster, ALongRunGivesTheSamePixelsAsItsCells) {
  fuzz::Choices choices{std::uint64_t{105}};
  Raster by_runs{8};
  Raster by_cells{8};
  for (std::int64_t y = -40; y < 90; ++y) {
    const std::int64_t x = static_cast<std::int64_t>(choices.below(60)) - 50;
    const std::uint64_t length = 1 + choices.below(static_cast<std::size_t>(2 * (y + 41)));
    by_runs.on_run({{}, {x, y}, length});
    for (std::int64_t i = 0; i < static_cast<std::int64_t>(length); ++i)
      by_cells.on_run({{}, {x + i, y}});
    for (std::uint32_t pixel = 0; pixel < 64; ++pixel) {
      ASSERT_EQ(by_runs.count(pixel % 8, pixel / 8), by_cells.count(pixel % 8, pixel / 8)) << y;
    }
  }
}

TEST(Raster, CountsTheCellsOfEachPixelWhileBatchesMakeItGrow) {
  fuzz::Choices choices{std::uint64_t{105}};
  std::string input = "#CXRLE Pos=-1000,-70\nx = 9999, y = 9999\n";
  for (std::size_t row = 1; row < 600; ++row) {
    for (int run = 0; run < 3; ++run) {
      input += std::to_string(1 + choices.below(row)) + 'b' +
               std::to_string(1 + choices.below(choices.one_in(8) ? row : 3)) + 'o';
    }
    input += choices.one_in(50) ? "90$\n" : "$\n";
  }
  input += '!';
  const Cells cells = cells_of(input);
  for (const std::uint32_t side : {2U, 16U, 256U}) {
    Raster raster{side};
    read_buffer(input, raster);
    const auto scale = static_cast<std::int64_t>(raster.scale());
    std::vector<std::uint32_t> expected(std::size_t{side} * side);
    for (const auto& [x, y] : cells) {
      ++expected.at(static_cast<std::size_t>((y - raster.origin().y) / scale * side +
                                             (x - raster.origin().x) / scale));
    }
    for (std::uint32_t at = 0; at < expected.size(); ++at)
      ASSERT_EQ(raster.count(at % side, at / side), expected[at]) << side << ' ' << at;
  }
}

TEST(Raster, IsExactUntilThePatternOutgrowsIt) {
  Raster exact{4};
  read_buffer("-1 -1\n2 0\n", exact);
  EXPECT_EQ(std::tuple(exact.scale(), exact.width(), exact.height()), std::tuple(1, 4, 2));
  EXPECT_EQ(exact.origin(), (Point{-1, -1}));
  EXPECT_EQ(std::tuple(exact.count(0, 0), exact.count(1, 0), exact.count(3, 1)),
            std::tuple(1, 0, 1));

  Raster shaded{4};
  read_buffer("x = 5, y = 2\n5o$2o!", shaded);
  EXPECT_EQ(shaded.scale(), 2);
  EXPECT_EQ(std::tuple(shaded.count(0, 0), shaded.count(1, 0), shaded.count(2, 0)),
            std::tuple(4, 2, 1));
}

TEST(Raster, SpansTheWholePlane) {
  Raster raster{2};
  read_buffer("-9223372036854775808 0\n9223372036854775807 0\n", raster);
  EXPECT_EQ(std::tuple(raster.width(), raster.count(0, 0), raster.count(1, 0)),
            std::tuple(2, 1, 1));
}

TEST(Raster, HasNothingJustPastItsEdges) {
  Raster full{2};
  read_buffer("x = 2, y = 2\n2o$2o!", full);
  EXPECT_EQ(std::tuple(full.count(1, 1), full.count(2, 1), full.count(1, 2)), std::tuple(1, 0, 0));
}

TEST(Raster, DrawsATreeOfTwoStatesAsItDrawsItsRuns) {
  const std::string tree = "[M2]\n***$$$$$$*$**$\n4 1 1 0 1\n5 2 0 2 2\n6 3 3 0 3\n7 4 0 0 4\n";
  for (const std::uint32_t side : {2U, 4U, 8U, 16U, 32U}) {
    Raster drawn{side};
    Raster listed{side};
    read_buffer(tree, drawn);
    read_buffer(written_as(Format::rle, tree), listed);
    for (std::uint32_t at = 0; at < side * side; ++at)
      ASSERT_EQ(drawn.count(at % side, at / side), listed.count(at % side, at / side)) << side;
  }
}

TEST(Raster, RefusesOtherSides) {
  for (const std::uint32_t side : {0U, 1U, 3U, 32768U})
    EXPECT_THROW(Raster{side}, std::invalid_argument);
}

}  // namespace
}  // namespace lifesax::test
