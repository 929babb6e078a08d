// damage_survey FOLDER [FAULTS]: puts single seeded faults into valid Life 1.05 files, and reports
// what recovery makes of them. It fails if any fault breaks the grammar and passes unflagged.
#include "support/fault.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <regex>
#include <sstream>

namespace lifesax::fuzz {
namespace {

// The lines that docs/formats.md calls valid, written down apart from the real grammar.
bool is_valid_line(std::string line, Format format) {
  static const std::string gap = "(?:[ \t]|\xC2\xA0)";
  static const std::string pair = gap + "*[-+]?[0-9]+" + gap + "+[-+]?[0-9]+" + gap + '*';
  static const std::string rule =
      "(?:[0-8]*" + gap + "*/" + gap + "*[0-8]*|b[0-8]*/?(?:s[0-8]*)?|s[0-8]*/?b[0-8]*)(?::.*)?";
  static const std::regex life{"|[.*]+|" + pair + "|#(?:|(?:[c#]|" + gap +
                                   "|[don](?![a-z]{2})).*|life" + gap + "*[0-9].*|[pr]" + pair +
                                   "|[ar]" + gap + "*|r" + gap + '*' + rule + ')',
                               std::regex::icase};
  static const std::regex grid{"[.Oo*xX ]*|[!#].*"};
  line.erase(line.find_last_not_of(" \t\x1A") + 1);
  return std::regex_match(line,
                          format == Format::life105 || format == Format::life106 ? life : grid);
}

bool is_valid(std::string lines, Format format) {
  std::replace(lines.begin(), lines.end(), '\r', '\n');
  std::istringstream stream{lines};
  for (std::string line; std::getline(stream, line);) {
    if (!is_valid_line(line, format)) return false;
  }
  return true;
}

// Cells that both sorted lists hold.
std::int64_t shared_cells(const std::vector<Stretch>& left, const std::vector<Stretch>& right) {
  std::int64_t count = 0;
  for (auto a = left.begin(), b = right.begin(); a != left.end() && b != right.end();) {
    if (a->y == b->y)
      count +=
          std::max<std::int64_t>(std::min(a->right, b->right) - std::max(a->left, b->left) + 1, 0);
    ++(std::tie(a->y, a->right) < std::tie(b->y, b->right) ? a : b);
  }
  return count;
}

struct Tally {
  void print(std::string_view label) const {
    const auto share = [&](double part) { return 100 * part / static_cast<double>(faults); };
    std::printf("%-7s %7zu %8.1f%% %8.1f%% %9.1f%% %10.1f%% %10zu\n", label.data(), faults,
                share(harmless), share(flagged), share(different), share(kept), unflagged);
  }

  std::size_t faults = 0;
  double harmless = 0;   // no diagnostic, and the same cells
  double flagged = 0;    // a note, damage or a refusal
  double different = 0;  // no diagnostic, a valid file, and other cells
  double kept = 0;       // the sum of each file's share of its cells
  std::size_t unflagged = 0;
};

struct Original {
  std::string bytes;
  std::vector<Stretch> cells;
};

std::vector<Original> originals_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths{std::filesystem::directory_iterator{folder}, {}};
  std::sort(paths.begin(), paths.end());
  std::vector<Original> originals;
  for (const auto& path : paths) {
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    const Reading reading{bytes.str()};
    if (reading.result.format == Format::life105 && reading.codes.empty() &&
        !reading.runs.empty()) {
      originals.push_back({bytes.str(), reading.cells()});
    }
  }
  return originals;
}

int survey(const std::vector<Original>& originals, std::size_t faults) {
  std::array<Tally, Fault::names.size()> by_kind;
  Tally all;
  Choices choices{std::uint64_t{105}};
  for (std::size_t round = 0; round < faults; ++round) {
    const Original& original = originals[round % originals.size()];
    const Fault fault{original.bytes, choices};
    const Reading broken{fault.broken};
    const std::vector<Stretch> cells = broken.cells();
    const bool flagged = !broken.codes.empty();
    const bool missed = !flagged && !is_valid(fault.new_lines, broken.result.format.value());
    if (missed) std::printf("unflagged: fault %zu, at byte %zu\n", round, fault.at);
    const double kept = static_cast<double>(shared_cells(cells, original.cells)) /
                        static_cast<double>(shared_cells(original.cells, original.cells));
    for (Tally* tally : {&all, &by_kind.at(static_cast<std::size_t>(fault.kind))}) {
      ++tally->faults;
      ++(flagged ? tally->flagged : cells == original.cells ? tally->harmless : tally->different);
      tally->kept += kept;
      tally->unflagged += missed ? 1 : 0;
    }
  }
  std::printf("%zu files\nkind     faults  harmless   flagged  different  cells kept  unflagged\n",
              originals.size());
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind)
    by_kind.at(kind).print(Fault::names.at(kind));
  all.print("all");
  return all.unflagged == 0 ? 0 : 1;
}

}  // namespace
}  // namespace lifesax::fuzz

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument{"usage: damage_survey FOLDER [FAULTS]"};
  const auto originals = lifesax::fuzz::originals_in(argv[1]);
  if (originals.empty()) throw std::invalid_argument{"the folder has no valid Life 1.05 file"};
  return lifesax::fuzz::survey(originals, argc > 2 ? std::stoul(argv[2]) : 100'000);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
