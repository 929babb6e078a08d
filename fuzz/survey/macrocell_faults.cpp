// The faults that a macrocell file meets in a download or an editor.
#include "survey/survey.hpp"

#include <cstdio>

namespace lifesax::fuzz {

bool survey_macrocell(const std::vector<Original>& all_files) {
  constexpr std::array names{"cut", "cut at a line", "lost line", "doubled line", "lost byte"};
  constexpr int rounds = 20;
  std::array<int, names.size()> damaged{};
  std::array<int, names.size()> flagged{};
  int files = 0;
  Choices choices{std::uint64_t{105}};
  for (const Original& file : all_files) {
    if (file.format != Format::macrocell) continue;
    ++files;
    const std::string& bytes = file.bytes;
    const std::size_t first_node = bytes.find('\n', bytes.rfind("\n#") + 1) + 1;
    for (int round = 0; round < rounds; ++round) {
      const std::size_t at = first_node + 1 + choices.below(bytes.size() - first_node - 2);
      const std::size_t start = bytes.rfind('\n', at - 1) + 1;
      const std::size_t end = std::min(bytes.find('\n', at), bytes.size() - 1) + 1;
      const std::array broken{
          bytes.substr(0, at), bytes.substr(0, start), bytes.substr(0, start) + bytes.substr(end),
          bytes.substr(0, end) + bytes.substr(start), bytes.substr(0, at) + bytes.substr(at + 1)};
      for (std::size_t kind = 0; kind < names.size(); ++kind) {
        const Result result = Reading{broken.at(kind)}.result;
        damaged.at(kind) += result.status != Status::ok ? 1 : 0;
        flagged.at(kind) +=
            result.status != Status::ok || (file.clean && result.notes != 0) ? 1 : 0;
      }
    }
  }
  if (files == 0) return true;
  const auto share = [&](int count) { return 100.0 * count / (files * rounds); };
  std::printf("\nMacrocell, %d files\nfault           flagged   damaged\n", files);
  for (std::size_t kind = 0; kind < names.size(); ++kind) {
    std::printf("%-13s %8.1f%% %8.1f%%\n", names.at(kind), share(flagged.at(kind)),
                share(damaged.at(kind)));
  }
  return share(damaged[0]) >= 90 && share(damaged[1]) >= 90;
}

}  // namespace lifesax::fuzz
