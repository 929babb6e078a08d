// The C API's edges. The `capi` fuzz target holds its events against the C++ ones.
#include "support.hpp"
#include "support/usage.hpp"

#include <lifesax/lifesax.h>

#include <cerrno>
#include <cstddef>

namespace lifesax::test {
namespace {

constexpr std::string_view three_cells = "#Life 1.05\n#D text\n#P 0 0\n**.*\n";

class CApi : public testing::Test {
 protected:
  CApi() {
    callbacks_.size = sizeof callbacks_;
    options_.size = sizeof options_;
    callbacks_.on_run = [](void* user, const lifesax_run* run) {
      *static_cast<std::uint64_t*>(user) += run->length;
      return 0;
    };
  }
  void TearDown() override { lifesax_parser_free(parser_); }

  lifesax_error make() {
    lifesax_parser_free(parser_);
    return lifesax_parser_new(&callbacks_, &cells_, &options_, &parser_);
  }
  lifesax_error feed() { return lifesax_feed(parser_, three_cells.data(), three_cells.size()); }

  lifesax_callbacks callbacks_{};
  lifesax_options options_{};
  lifesax_parser* parser_ = nullptr;
  std::uint64_t cells_ = 0;
};

TEST_F(CApi, RowsGoToOnRunUnlessThereIsAnOnRow) {
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(feed(), LIFESAX_OK);
  EXPECT_EQ(cells_, 3);
  callbacks_.on_row = [](void* /*user*/, const lifesax_row* /*row*/) { return 0; };
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(feed(), LIFESAX_OK);
  EXPECT_EQ(cells_, 3);
}

TEST_F(CApi, AnOlderCallersShorterStructIsNotReadPastItsSize) {
  callbacks_.size = offsetof(lifesax_callbacks, on_run);
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(feed(), LIFESAX_OK);
  EXPECT_EQ(cells_, 0);
}

TEST_F(CApi, ANewerCallersLongerStructIsFineUnlessItAsksForMore) {
  struct {
    lifesax_options known;
    std::uint64_t later;
  } newer{};
  newer.known.size = sizeof newer;
  EXPECT_EQ(lifesax_parser_new(nullptr, nullptr, &newer.known, &parser_), LIFESAX_OK);
  lifesax_parser_free(parser_);
  newer.later = 1;
  EXPECT_EQ(lifesax_parser_new(nullptr, nullptr, &newer.known, &parser_), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(parser_, nullptr);
}

TEST_F(CApi, BadArgumentsAreErrors) {
  const lifesax_summary* summary = nullptr;
  const lifesax_raster* raster = nullptr;
  EXPECT_EQ(feed(), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_finish(nullptr), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_get_result(nullptr), nullptr);
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(lifesax_feed(parser_, nullptr, 1), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_get_summary(parser_, &summary), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_get_raster(parser_, &raster), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(feed(), LIFESAX_OK);
  EXPECT_EQ(lifesax_read_file(parser_, "any"), LIFESAX_ERROR_ARGUMENT);
  options_.raster_side = 3;
  EXPECT_EQ(make(), LIFESAX_ERROR_ARGUMENT);
  options_.raster_side = 0;
  options_.format = 99;
  EXPECT_EQ(make(), LIFESAX_ERROR_ARGUMENT);
  options_ = {};
  EXPECT_EQ(make(), LIFESAX_ERROR_ARGUMENT);
}

TEST_F(CApi, NoExceptionGetsOut) {
  callbacks_.on_run = [](void* /*user*/, const lifesax_run* /*run*/) -> int {
    throw std::domain_error{"no"};
  };
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(feed(), LIFESAX_ERROR_CALLBACK);
  EXPECT_EQ(lifesax_finish(parser_), LIFESAX_ERROR_CALLBACK);
}

TEST_F(CApi, EachFailedAllocationIsAnErrorCode) {
  options_.summarize = 1;
  options_.max_blocks = 9;
  options_.raster_side = 4;
  for (std::uint64_t nth = 1;; ++nth) {
    const std::uint64_t failing = fuzz::usage().failing_allocation =
        fuzz::usage().allocations + nth;
    const lifesax_summary* summary = nullptr;
    lifesax_error error = make();
    if (error == LIFESAX_OK) error = feed();
    if (error == LIFESAX_OK) error = lifesax_get_summary(parser_, &summary);
    fuzz::usage().failing_allocation = 0;
    if (fuzz::usage().allocations < failing) {
      ASSERT_EQ(error, LIFESAX_OK);
      EXPECT_GT(nth, 10);
      break;
    }
    ASSERT_EQ(error, LIFESAX_ERROR_MEMORY) << "allocation " << nth;
  }
}

TEST_F(CApi, ReadsAFileOrSaysWhyNot) {
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(lifesax_read_file(parser_, LIFESAX_SOURCE_DIR "/corpus/seeds/formats/gun.rle"),
            LIFESAX_OK);
  EXPECT_EQ(feed(), LIFESAX_OK);
  EXPECT_EQ(cells_, 36);
  EXPECT_STREQ(lifesax_format_name(lifesax_get_result(parser_)->format), "rle");
  ASSERT_EQ(make(), LIFESAX_OK);
  EXPECT_EQ(lifesax_read_file(parser_, LIFESAX_SOURCE_DIR "/no-such-file"), LIFESAX_ERROR_READ);
  EXPECT_EQ(errno, ENOENT);
}

}  // namespace
}  // namespace lifesax::test
