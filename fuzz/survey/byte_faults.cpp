// Single seeded faults in valid Life 1.05 files. None may break the grammar and pass unflagged.
#include "support/fault.hpp"
#include "survey/survey.hpp"

#include <algorithm>
#include <cstdio>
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

}  // namespace

bool survey_byte_faults(const std::vector<Original>& all_files, std::size_t faults) {
  std::vector<Original> originals;
  std::copy_if(all_files.begin(), all_files.end(), std::back_inserter(originals),
               [](const Original& file) { return file.format == Format::life105 && file.clean; });
  if (originals.empty()) return true;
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
  std::printf(
      "\nLife 1.05, %zu files\nkind     faults  harmless   flagged  different  cells kept  "
      "unflagged\n",
      originals.size());
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind)
    by_kind.at(kind).print(Fault::names.at(kind));
  all.print("all");
  return all.unflagged == 0;
}

}  // namespace lifesax::fuzz
