// Generated patterns and text, through every writer.
#include "support.hpp"
#include "targets.hpp"

#include <rapidcheck.h>

#include <sstream>

namespace lifesax::test {
namespace {

// Words that would be directives or cells if a writer let them start a line.
rc::Gen<std::string> risky_text() {
  const auto words = rc::gen::element<std::string>(
      " ", " ", " ", "#P 5 5", "***", "OO", "!", "x = 1, y = 1", "3o$", "7 7", "Name: a",
      "Author:", "XRLE Pos=9,9", "#Life 1.06", "\t", "\x1A", "\xC2\xA0", "\xE9",
      std::string(75, '*'));
  return rc::gen::map(rc::gen::container<std::vector<std::string>>(words), [](const auto& parts) {
    std::string text;
    for (const std::string& part : parts) text += part;
    return text;
  });
}

void generated_pattern_survives() {
  const std::int64_t reach =
      *rc::gen::element<std::int64_t>(4, 100, 300, 1'000'000'000'000, std::int64_t{1} << 62);
  const auto coordinate = rc::gen::resize(100, rc::gen::inRange(-reach, reach));
  std::string input = "#Life 1.05\n#N " + *risky_text() + "\n#O " + *risky_text() + "\n#D " +
                      *risky_text() + "\n#R " +
                      *rc::gen::element<std::string>("23/3", "/2", "125/36", "nonsense") + '\n';
  for (int blocks = *rc::gen::inRange(0, 12); blocks > 0; --blocks) {
    input += "#P " + std::to_string(*coordinate) + ' ' + std::to_string(*coordinate) + '\n' +
             *rc::gen::container<std::string>(rc::gen::element('.', '*', '*', '*', '\n')) + '\n';
  }
  fuzz::roundtrip(input);
  RC_ASSERT(cells_of(written_as(Format::rle, input)) == cells_of(input));
}

TEST(Writer, GeneratedPatternsAndTextSurviveEveryFormat) {
  rc::detail::TestParams seeded;
  seeded.seed = 105;
  seeded.maxSuccess = 200;
  seeded.maxSize = 60;
  const auto result =
      rc::detail::checkTestable(generated_pattern_survives, rc::detail::TestMetadata{}, seeded);
  std::ostringstream message;
  printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

}  // namespace
}  // namespace lifesax::test
