// The C API's writers.
#include "support.hpp"
#include "support/gzip.hpp"

#include <lifesax/lifesax.h>

namespace lifesax::test {
namespace {

class CWriter : public testing::Test {
 protected:
  void TearDown() override {
    lifesax_parser_free(parser_);
    lifesax_writer_free(writer_);
  }

  lifesax_error make(int format, const lifesax_writer_options* options = nullptr) {
    const lifesax_output keep = [](void* user, const void* bytes, std::size_t size) {
      auto& test = *static_cast<CWriter*>(user);
      test.output_.append(static_cast<const char*>(bytes), size);
      return test.is_disk_full_ ? 1 : 0;
    };
    return lifesax_writer_new(format, keep, this, options, &writer_);
  }

  lifesax_parser* parser_ = nullptr;
  lifesax_writer* writer_ = nullptr;
  std::string output_;
  bool is_disk_full_ = false;
};

TEST_F(CWriter, WritesRunsGivenInAnyOrder) {
  ASSERT_EQ(make(LIFESAX_FORMAT_RLE), LIFESAX_OK);
  EXPECT_EQ(lifesax_write_text(writer_, LIFESAX_KIND_NAME, "Two\no!"), LIFESAX_OK);
  EXPECT_EQ(lifesax_write_rule(writer_, "B36/S23", "7"), LIFESAX_OK);
  EXPECT_EQ(lifesax_write_run(writer_, {0, 1}, 2, 1), LIFESAX_OK);
  EXPECT_EQ(lifesax_write_run(writer_, {-1, 0}, 1, 1), LIFESAX_OK);
  EXPECT_EQ(lifesax_write_run(writer_, {INT64_MAX, 0}, 2, 1), LIFESAX_ERROR_ARGUMENT);
  EXPECT_EQ(lifesax_writer_finish(writer_), LIFESAX_OK);
  EXPECT_EQ(cells_of(output_), (Cells{{-1, 0}, {0, 1}, {1, 1}}));
  EXPECT_EQ(summary_of(output_).rule, "B36/S23");
  EXPECT_EQ(summary_of(output_).generation, "7");
}

TEST_F(CWriter, ConvertsGzipThatComesAByteAtATime) {
  ASSERT_EQ(make(LIFESAX_FORMAT_LIFE106), LIFESAX_OK);
  ASSERT_EQ(lifesax_parser_new(nullptr, nullptr, nullptr, &parser_), LIFESAX_OK);
  ASSERT_EQ(lifesax_attach_writer(parser_, writer_), LIFESAX_OK);
  const fuzz::Member packed{"x = 2, y = 1, rule = B36/S23\n2o!\n"};
  for (const char byte : packed.bytes) ASSERT_EQ(lifesax_feed(parser_, &byte, 1), LIFESAX_OK);
  ASSERT_EQ(lifesax_finish(parser_), LIFESAX_OK);
  EXPECT_EQ(lifesax_get_result(parser_)->status, LIFESAX_STATUS_OK);
  EXPECT_EQ(output_, "#Life 1.06\n0 0\n1 0\n");
  EXPECT_STREQ(lifesax_writer_losses(writer_), "rule");
}

TEST_F(CWriter, ALimitAndAFailedOutputAreErrors) {
  const lifesax_writer_options options{sizeof options, 5, 0, 0};
  ASSERT_EQ(make(LIFESAX_FORMAT_LIFE106, &options), LIFESAX_OK);
  lifesax_write_run(writer_, {0, 0}, 6, 1);
  EXPECT_EQ(lifesax_writer_finish(writer_), LIFESAX_ERROR_LIMIT);
  lifesax_writer_free(writer_);

  is_disk_full_ = true;
  ASSERT_EQ(make(LIFESAX_FORMAT_RLE), LIFESAX_OK);
  lifesax_write_run(writer_, {0, 0}, 6, 1);
  EXPECT_EQ(lifesax_writer_finish(writer_), LIFESAX_ERROR_WRITE);
}

}  // namespace
}  // namespace lifesax::test
