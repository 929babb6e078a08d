// The faults that RLE meets in mail, forums and editors, put into each real file's body.
#include "survey/survey.hpp"

#include <algorithm>
#include <cstdio>
#include <regex>

namespace lifesax::fuzz {
namespace {

// A file in three parts: all above its cells, the lines of cells with their ends, and all below.
struct Parts {
  explicit Parts(std::string_view file) {
    while (!file.empty() && (body.empty() || body.back().find('!') == npos)) {
      const std::size_t end = std::min(file.find_first_of("\r\n"), file.size());
      const std::string line{file.substr(0, end + size_of_line_end(file.substr(end)))};
      file.remove_prefix(line.size());
      if (body.empty() && (end == 0 || line.find_first_of("#=") != npos)) {
        top += line;
      } else if (end != 0) {
        body.push_back(line);
      }
    }
    bottom = file;
  }

  [[nodiscard]] std::string cells() const {
    std::string all;
    for (const std::string& line : body) all += line;
    return all.substr(0, all.find('!') + 1);
  }

  [[nodiscard]] std::string joined() const {
    std::string all = top;
    for (const std::string& line : body) all += line;
    return all + bottom;
  }

  std::string top;
  std::vector<std::string> body;
  std::string bottom;
};

// Real prose: each comment of three words or more, as if it had lost its marker.
std::vector<std::string> comments_of(const std::vector<Original>& files) {
  const std::regex sentence{"#C +([A-Za-z]+ [^ \r\n]+ [^\r\n]+)"};
  std::vector<std::string> found{"Sent from my phone\n"};
  for (const Original& file : files) {
    const std::string top = Parts{file.bytes}.top;
    for (std::sregex_iterator at{top.begin(), top.end(), sentence}, end; at != end; ++at) {
      found.push_back((*at)[1].str() + '\n');
    }
  }
  return found;
}

enum class Mishap : std::uint8_t { lost_line, doubled_line, prose, rewrapped, cut, lost_byte };
constexpr std::array mishap_names{"lost line",  "doubled line", "prose",
                                  "re-wrapped", "cut",          "lost byte"};

std::string with_mishap(Parts parts, Mishap mishap, const std::string& prose, Choices& choices) {
  const auto line =
      parts.body.begin() + static_cast<std::ptrdiff_t>(choices.below(parts.body.size()));
  std::string cells = parts.cells();
  if (mishap == Mishap::cut) return parts.top + cells.substr(0, choices.below(cells.size()));
  if (mishap == Mishap::lost_byte) return parts.top + cells.erase(choices.below(cells.size()), 1);
  if (mishap == Mishap::rewrapped) {
    std::erase_if(cells, [](char byte) { return byte == '\r' || byte == '\n'; });
    const std::size_t width = 20 + choices.below(100);
    for (std::size_t at = 0; at < cells.size(); at += width)
      parts.top += cells.substr(at, width) + '\n';
    return parts.top;
  }
  if (mishap == Mishap::lost_line) {
    parts.body.erase(line);
  } else {
    parts.body.insert(line, mishap == Mishap::prose ? prose : std::string{*line});
  }
  return parts.joined();
}

struct Shares {
  double flagged = 0;  // a diagnostic that the sound file does not earn
  double damaged = 0;
  double intact = 0;     // the same cells
  double unnoticed = 0;  // other cells, and not flagged
};

Shares shares_for(Mishap mishap, const std::vector<Original>& files,
                  const std::vector<std::string>& prose) {
  constexpr int rounds = 4;
  const double each = 100.0 / rounds / static_cast<double>(files.size());
  Choices choices{std::uint64_t{105}};
  Shares shares;
  for (const Original& file : files) {
    const Reading sound{file.bytes};
    for (int round = 0; round < rounds; ++round) {
      const Reading broken{with_mishap(Parts{file.bytes}, mishap, choices.pick(prose), choices)};
      const bool flagged = !std::all_of(broken.codes.begin(), broken.codes.end(),
                                        [&](Code code) { return sound.has(code); });
      const bool intact = broken.cells() == file.cells;
      if (flagged) shares.flagged += each;
      if (broken.result.status != Status::ok) shares.damaged += each;
      if (intact) shares.intact += each;
      if (!flagged && !intact) shares.unnoticed += each;
    }
  }
  return shares;
}

}  // namespace

bool survey_rle(const std::vector<Original>& all_files) {
  std::vector<Original> files;
  std::copy_if(all_files.begin(), all_files.end(), std::back_inserter(files),
               [](const Original& file) {
                 return file.format == Format::rle && !Parts{file.bytes}.body.empty();
               });
  if (files.empty()) return true;
  const auto clean =
      std::count_if(files.begin(), files.end(), [](const Original& file) { return file.clean; });
  const double clean_share = 100.0 * static_cast<double>(clean) / static_cast<double>(files.size());
  std::printf("\nRLE, %zu files, of which %.1f%% earn no diagnostic\n", files.size(), clean_share);
  std::printf("fault          flagged   damaged  same cells  unnoticed\n");

  const std::vector<std::string> prose = comments_of(files);
  bool met = clean_share >= 97;
  for (std::size_t index = 0; index < mishap_names.size(); ++index) {
    const auto mishap = static_cast<Mishap>(index);
    const Shares shares = shares_for(mishap, files, prose);
    std::printf("%-12s %8.1f%% %8.1f%% %10.1f%% %9.1f%%\n", mishap_names.at(index), shares.flagged,
                shares.damaged, shares.intact, shares.unnoticed);
    if (mishap == Mishap::lost_line) met = met && shares.flagged >= 95;
    if (mishap == Mishap::prose) met = met && shares.damaged >= 99 && shares.intact >= 99;
  }
  return met;
}

}  // namespace lifesax::fuzz
