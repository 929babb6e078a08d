// The life of a parser, and the readers that feed one.
#include "support.hpp"
#include "support/gzip.hpp"

#include <sstream>

namespace lifesax::test {
namespace {

constexpr std::string_view two_rows = "#Life 1.05\n#P 0 0\n*.*\n**\n";

struct StopAtRun : Sink {
  void on_run(const Run& /*run*/) override {
    if (++runs == wanted) stop();
  }
  void on_end(const End& /*end*/) override { ended = true; }

  int wanted = 1;
  int runs = 0;
  bool ended = false;
};

TEST(Parser, AStopIsTheLastEventAndIsReportedWithItsOffset) {
  StopAtRun sink;
  Parser parser{sink};
  const Result result = parser.feed(two_rows);
  EXPECT_TRUE(result.stopped);
  EXPECT_EQ(result.offset, 21);
  EXPECT_EQ(parser.feed(two_rows), result);
  EXPECT_EQ(parser.finish(), result);
  EXPECT_EQ(sink.runs, 1);
  EXPECT_FALSE(sink.ended);
}

TEST(Parser, AStopHoldsInTheMiddleOfALongStretch) {
  for (const std::string& input :
       {"#Life 1.05\n#P 0 0\n" + repeated("*\n", 500), "#Life 1.06\n" + repeated("1 2\n", 500),
        "x = 999, y = 1\n" + repeated("ob", 400) + '!', "!\n" + repeated("O\n", 500)}) {
    StopAtRun sink;
    sink.wanted = 100;
    EXPECT_TRUE(read_buffer(input, sink).stopped);
    EXPECT_EQ(sink.runs, 100);
  }
}

TEST(Parser, AnExceptionFromASinkPassesThroughAndEndsTheParse) {
  struct Throwing : Sink {
    void on_row(const Row& /*row*/) override { throw std::domain_error{"no"}; }
  } sink;
  Parser parser{sink};
  EXPECT_THROW(parser.feed(two_rows), std::domain_error);
  EXPECT_TRUE(parser.feed(two_rows).stopped);
  EXPECT_TRUE(parser.finish().stopped);
}

TEST(Parser, ANamedFormatOverridesTheContent) {
  EXPECT_EQ(Reading{"*\n\n*\n"}.result.format, Format::grid);
  EXPECT_EQ(cells_of("*\n\n*\n"), (Cells{{0, 0}, {0, 2}}));
  EXPECT_EQ(cells_of("*\n\n*\n", {.format = Format::life105}), (Cells{{0, 0}, {0, 1}}));
}

TEST(Parser, AHeaderSettlesTheFormatAtOnceUnlessCellsCameBeforeIt) {
  for (const std::optional<Format> named : {std::optional<Format>{}, {Format::rle}}) {
    const auto is_settled_by = [&](std::string_view start) {
      Transcript sink;
      Parser{sink, {.format = named}}.feed(start);
      return sink.events != 0;
    };
    EXPECT_TRUE(is_settled_by("A title\nx = 1, y = 1\no"));
    EXPECT_FALSE(is_settled_by(".O\nx = 1\no"));
  }
}

TEST(Parser, TheResultCountsNotesAndDamageApart) {
  const Result result = Reading{"#Life 1.05\n#P 0 0\n" + repeated("*", 81) + "\n*?\n*?\n"}.result;
  EXPECT_EQ(std::tuple(result.notes, result.damage), std::tuple(1, 2));
}

TEST(Parser, AFormatPastTheLastIsRefused) {
  const auto past = static_cast<Format>(core::format_table().rows.size());
  EXPECT_THROW(codes_of(two_rows, {.format = past}), std::invalid_argument);
}

TEST(Parser, AForeignFileIsNamed) {
  using namespace std::string_view_literals;
  for (const auto& [input, cause] : {std::pair{"3D version=1\nx=1 y=1 z=1\no!"sv, "3D"},
                                     {"ov_s100\n", "apgcode"},

                                     {"\xFF\xFE#\0L\0"sv, "UTF-16"},
                                     {"PK\3\4", "zip"},
                                     {"", "empty"},
                                     {"Dear reader,\n", "not a Life pattern"}}) {
    EXPECT_NE(summary_of(input).diagnostics.at(0).message.find(cause), std::string::npos) << cause;
  }
}

TEST(Readers, AFileAStreamAndABufferGiveTheSameEvents) {
  for (const Path& file : small_files()) {
    Transcript from_file;
    Transcript from_stream;
    Transcript from_buffer;
    std::istringstream stream{bytes_of(file)};
    stream.exceptions(std::ios::failbit | std::ios::eofbit);
    const Result result = read_file(file, from_file);
    EXPECT_EQ(read_stream(stream, from_stream), result);
    EXPECT_EQ(read_buffer(stream.str(), from_buffer), result);
    EXPECT_EQ(from_stream.bytes, from_file.bytes) << file;
    EXPECT_EQ(from_buffer.bytes, from_file.bytes) << file;
  }
}

TEST(Readers, WhatCannotBeReadThrows) {
  Sink sink;
  EXPECT_THROW(read_file(LIFESAX_SOURCE_DIR "/no-such-file", sink), std::system_error);
  EXPECT_THROW(read_file(LIFESAX_SOURCE_DIR, sink), std::system_error);
  std::istringstream failed;
  failed.setstate(std::ios::failbit);
  EXPECT_THROW(read_stream(failed, sink), std::system_error);
}

TEST(Gzip, SeveralMembersAreOneInput) {
  const std::string packed =
      fuzz::Member{two_rows.substr(0, 13)}.bytes + fuzz::Member{two_rows.substr(13)}.bytes;
  EXPECT_EQ(log_of(packed), log_of(two_rows));
}

TEST(Gzip, ACutOrCorruptStreamKeepsWhatCameBefore) {
  const fuzz::Member member{two_rows, "...*\n"};
  const std::string cut = member.bytes.substr(0, member.first_end);
  EXPECT_EQ(codes_of(cut), Codes{"bad-gzip"});
  EXPECT_EQ(cells_of(cut), cells_of(two_rows));

  std::string wrong_sum = member.bytes;
  wrong_sum[wrong_sum.size() - 6] ^= 1;
  EXPECT_EQ(codes_of(wrong_sum), Codes{"bad-gzip"});
  EXPECT_EQ(cells_of(wrong_sum), cells_of(member.bytes));
}

TEST(Gzip, ACutIsMarkedAtTheLastGoodByteUnlessThatEndsALine) {
  const auto mark_after = [](std::string_view good) {
    const fuzz::Member member{good, "*\n"};
    const Summary summary = summary_of(member.bytes.substr(0, member.first_end));
    const Diagnostic& cut = summary.diagnostics.at(0);
    return std::tuple(cut.code, cut.span.offset, cut.span.length, cut.column);
  };
  EXPECT_EQ(mark_after("#Life 1.05\n#P 0 0\n*.*"), std::tuple(Code::bad_gzip, 20, 1, 3));
  EXPECT_EQ(mark_after("#Life 1.05\n#P 0 0\n*.*\n"), std::tuple(Code::bad_gzip, 22, 0, 1));
  // This is too little to tell the format, and the cut is the cause.
  EXPECT_EQ(mark_after("Hel"), std::tuple(Code::bad_gzip, 2, 1, 3));
}

TEST(Gzip, MaxBytesCountsInflatedBytes) {
  const std::string packed = fuzz::Member{"#Life 1.06\n" + std::string(100'000, '\n')}.bytes;
  EXPECT_EQ(codes_of(packed, {.max_bytes = 50'000}), Codes{"input-too-large"});
}

}  // namespace
}  // namespace lifesax::test
