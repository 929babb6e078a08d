// One table of gzip files through every inflater, cut at every byte. The tests of the JavaScript
// package put the same table through pako.
#include "io/zlib_inflater.hpp"
#include "support.hpp"

#ifdef LIFESAX_HAS_ISAL
#include "cli/input/isal_inflater.hpp"
#endif

#include <nlohmann/json.hpp>

#include <fstream>

namespace lifesax::test {
namespace {

std::string from_hex(const std::string& digits) {
  std::string bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2)
    bytes += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
  return bytes;
}

// Gives the text and the code of any diagnostic. The first chunk is of one size, the rest of
// another.
template <class Inflater>
std::pair<std::string, std::string> inflated(std::string_view file, std::size_t first,
                                             std::size_t later, std::size_t output_size) {
  io::Gunzip gunzip{std::make_unique<Inflater>(), output_size};
  std::string text;
  for (std::size_t size = first; !file.empty() && !gunzip.is_over(); size = later) {
    // The copy lets a sanitizer see any read outside the chunk.
    const std::string chunk{file.substr(0, size)};
    file.remove_prefix(chunk.size());
    std::string_view rest = chunk;
    for (std::string_view more; !(more = gunzip.next(rest)).empty();) text += more;
  }
  constexpr std::array codes{"", "bad-gzip", "trailing-bytes"};
  return {text, codes.at(static_cast<std::size_t>(gunzip.ending()))};
}

template <class Inflater>
void expect_each_gzip_case() {
  std::ifstream table{Path{LIFESAX_SOURCE_DIR} / "tests/gzip_cases.jsonl"};
  std::size_t cases = 0;
  for (std::string line; std::getline(table, line); ++cases) {
    const auto one = nlohmann::json::parse(line);
    const std::string file = from_hex(one["hex"]);
    const std::pair<std::string, std::string> expected{one["text"], one["code"]};
    for (std::size_t cut = 1; cut <= file.size(); ++cut) {
      ASSERT_EQ(inflated<Inflater>(file, cut, file.size(), 4096), expected) << one["name"] << cut;
      ASSERT_EQ(inflated<Inflater>(file, cut, 1, 7), expected) << one["name"] << cut;
    }
  }
  EXPECT_GT(cases, 10);
}

TEST(Gzip, ZlibGivesEachCaseUnderAnyCut) { expect_each_gzip_case<io::ZlibInflater>(); }

#ifdef LIFESAX_HAS_ISAL
TEST(Gzip, IsalGivesEachCaseUnderAnyCut) { expect_each_gzip_case<cli::IsalInflater>(); }
#endif

}  // namespace
}  // namespace lifesax::test
