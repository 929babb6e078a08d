// The kernels of every instruction set against the grammar, on texts that fill many vectors.
#include "scan/scan.hpp"
#include "support.hpp"

namespace lifesax::test {
namespace {

void expect_each_set_to_read_as_the_grammar_does(const std::string& input) {
  Transcript by_grammar;
  fuzz::parse_whole(input, by_grammar, {}, {.short_cuts = 0});
  for (const scan::Kernels* kernels : scan::backends()) {
    Transcript got;
    fuzz::parse_whole(input, got, {}, {kernels});
    EXPECT_TRUE(got.bytes == by_grammar.bytes) << kernels->set.name << " on\n" << input;
  }
}

std::string some_digits(fuzz::Choices& choices, std::size_t most) {
  std::string digits;
  for (std::size_t count = choices.below(most + 1); count != 0; --count)
    digits += static_cast<char>(digits.empty() ? '1' + choices.below(9) : '0' + choices.below(10));
  return digits;
}

TEST(Kernels, ReadRleWithCountsOfEveryLength) {
  fuzz::Choices choices{std::uint64_t{105}};
  constexpr std::array tags{"b", "o", ".", "$", "A", "X", "pA", "xX"};
  for (std::size_t round = 0; round < 36; ++round) {
    const bool with_letters = round % 2 == 1;
    std::string input = with_letters ? "x = 0, y = 0, rule = Codd\n" : "x = 0, y = 0\n";
    for (int token = 0; token < 1500; ++token) {
      (input += some_digits(choices, round % 9)) += tags[choices.below(with_letters ? 8 : 4)];
      if (choices.one_in(round < 18 ? 20 : 700)) input += choices.one_in(2) ? "\n" : "\r\n";
    }
    expect_each_set_to_read_as_the_grammar_does(input + '!');
  }
}

TEST(Kernels, ReadMacrocellWithNumbersOfEveryLength) {
  fuzz::Choices choices{std::uint64_t{105}};
  for (std::size_t most_digits = 1; most_digits <= 10; ++most_digits) {
    // The states of a small leaf show what was read, and so does a quarter with zeros before it.
    std::string input = "[M2]\n*$\n" + repeated("4 1 0 0 1\n", 12'000);
    for (int line = 0; line < 400; ++line) {
      const bool leaf = choices.one_in(4);
      input += leaf ? "1" : "5";
      for (int quarter = 0; quarter < 4; ++quarter) {
        std::string number = std::to_string(choices.below(leaf ? 256 : 12'000));
        if (choices.one_in(40)) number = some_digits(choices, most_digits);
        number.insert(0, choices.below(1 + most_digits - std::min(most_digits, number.size())),
                      '0');
        (input += ' ') += number;
      }
      input += '\n';
    }
    expect_each_set_to_read_as_the_grammar_does(input);
  }
}

}  // namespace
}  // namespace lifesax::test
