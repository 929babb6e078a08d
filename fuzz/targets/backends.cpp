// Every instruction set that this CPU has, and the portable one, give the same events.
#include "support/harness.hpp"
#include "targets.hpp"

namespace lifesax::fuzz {

void backends(std::string_view input) {
  Choices choices{input};
  const Options options = some_options(choices);
  const scan::Kernels& portable = *scan::backends().back();
  Transcript expected;
  parse_whole(input, expected, options, {&portable});

  std::vector<std::uint64_t> words(input.size() / 8 + 1);
  input.copy(reinterpret_cast<char*>(words.data()), input.size());
  const std::uint64_t bits = portable.count_bits(words.data(), words.size());

  for (const scan::Kernels* kernels : scan::backends().first(scan::backends().size() - 1)) {
    Transcript got;
    parse_whole(input, got, options, {kernels});
    require(got.bytes == expected.bytes, "all back ends give the same events");
    require(kernels->count_bits(words.data(), words.size()) == bits, "all back ends count alike");
  }
}

}  // namespace lifesax::fuzz
