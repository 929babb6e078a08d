// No property says where a pattern lies in a doubtful text, or how an output is laid out. So what
// the library makes of each committed input is pinned, and can change only on purpose.
#include "support.hpp"
#include "support/digests.hpp"

#include <cstdlib>
#include <fstream>
#include <map>

namespace lifesax::test {
namespace {

using fuzz::aspects;

constexpr const char* pins_file = LIFESAX_SOURCE_DIR "/corpus/pinned.txt";
constexpr const char* advice = "; if that is meant, run LIFESAX_PIN=1 tests/run dev 'Pinned.*'";

std::string name_of(const Path& file) {
  return file.lexically_relative(LIFESAX_SOURCE_DIR).generic_string();
}

void write_pins() {
  std::ofstream out{pins_file};
  for (const Path& file : committed_inputs()) {
    out << name_of(file);
    for (const fuzz::Aspect& aspect : aspects)
      out << ' ' << std::hex << aspect.digest_of(bytes_of(file));
    out << '\n';
  }
}

std::map<std::string, std::vector<std::uint16_t>> read_pins() {
  std::map<std::string, std::vector<std::uint16_t>> pins;
  std::ifstream in{pins_file};
  for (std::string name; in >> name;) {
    while (pins[name].size() < aspects.size()) in >> std::hex >> pins[name].emplace_back();
  }
  return pins;
}

TEST(Pinned, EachCommittedInputIsReadAndWrittenAsBefore) {
  if (std::getenv("LIFESAX_PIN") != nullptr) write_pins();
  const auto pins = read_pins();
  for (const Path& file : committed_inputs()) {
    const std::string name = name_of(file);
    const std::string input = bytes_of(file);
    ASSERT_TRUE(pins.contains(name)) << name << " is new" << advice;
    for (std::size_t index = 0; index < aspects.size(); ++index) {
      EXPECT_EQ(aspects.at(index).digest_of(input), pins.at(name)[index])
          << "The " << aspects.at(index).name << " of " << name << " have changed" << advice;
    }
  }
}

}  // namespace
}  // namespace lifesax::test
