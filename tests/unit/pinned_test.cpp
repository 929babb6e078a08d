// No property says where a pattern lies in a doubtful text, or how an output is laid out. So what
// the library makes of each committed input is pinned, and can change only on purpose.
#include "support.hpp"
#include "support/digests.hpp"

#include <cstdlib>
#include <fstream>
#include <map>

namespace lifesax::test {
namespace {

using Digests = decltype(fuzz::digests_of(""));

constexpr const char* pins_file = LIFESAX_SOURCE_DIR "/corpus/pinned.txt";
constexpr const char* advice = "; if that is meant, run LIFESAX_PIN=1 tests/run dev 'Pinned.*'";

std::string name_of(const Path& file) {
  return file.lexically_relative(LIFESAX_SOURCE_DIR).generic_string();
}

void write_pins() {
  std::ofstream out{pins_file};
  for (const Path& file : committed_inputs()) {
    for (const std::uint16_t digest : fuzz::digests_of(bytes_of(file)))
      out << std::hex << digest << ' ';
    out << name_of(file) << '\n';
  }
}

std::map<std::string, Digests> read_pins() {
  std::map<std::string, Digests> pins;
  std::ifstream in{pins_file};
  Digests digests{};
  for (std::string name;
       in >> std::hex >> digests[0] >> digests[1] >> digests[2] >> digests[3] >> name;)
    pins[name] = digests;
  return pins;
}

TEST(Pinned, EachCommittedInputIsReadAndWrittenAsBefore) {
  if (std::getenv("LIFESAX_PIN") != nullptr) write_pins();
  std::map<std::string, Digests> pins = read_pins();
  for (const Path& file : committed_inputs()) {
    const std::string name = name_of(file);
    ASSERT_TRUE(pins.contains(name)) << name << " is new" << advice;
    const Digests digests = fuzz::digests_of(bytes_of(file));
    for (std::size_t part = 0; part < digests.size(); ++part) {
      EXPECT_EQ(digests.at(part), pins[name].at(part))
          << "The " << fuzz::digested_parts.at(part) << " of " << name << " have changed" << advice;
    }
  }
}

}  // namespace
}  // namespace lifesax::test
