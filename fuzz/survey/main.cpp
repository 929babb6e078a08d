// damage_survey FAULTS FOLDER...: FAULTS is how many to put into the Life 1.05 files.
#include "survey/survey.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdio>

namespace lifesax::fuzz {
namespace {

// zlib gives a file that is not gzip as it is.
std::string inflated(const std::filesystem::path& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file{gzopen(path.c_str(), "rb"), gzclose};
  std::string bytes;
  std::string chunk(65536, '\0');
  while (const std::size_t count = gzfread(chunk.data(), 1, chunk.size(), file.get()))
    bytes.append(chunk, 0, count);
  return bytes;
}

void add_originals(const std::filesystem::path& folder, std::vector<Original>& originals) {
  std::vector<std::filesystem::path> paths{std::filesystem::recursive_directory_iterator{folder},
                                           {}};
  std::sort(paths.begin(), paths.end());
  for (const auto& path : paths) {
    if (!is_regular_file(path)) continue;
    const std::string bytes = inflated(path);
    const Reading reading{bytes};
    if (reading.result.status == Status::ok && (!reading.runs.empty() || !reading.has_all_runs())) {
      originals.push_back({bytes, *reading.result.format, reading.codes.empty(), reading.cells()});
    }
  }
}

}  // namespace
}  // namespace lifesax::fuzz

int main(int argc, char** argv) try {
  namespace fuzz = lifesax::fuzz;
  if (argc < 3) throw std::invalid_argument{"usage: damage_survey FAULTS FOLDER..."};
  std::vector<fuzz::Original> originals;
  for (int index = 2; index < argc; ++index) fuzz::add_originals(argv[index], originals);
  if (originals.empty()) throw std::invalid_argument{"the folders have no sound pattern"};
  const std::array met{fuzz::survey_byte_faults(originals, std::stoul(argv[1])),
                       fuzz::survey_rle(originals), fuzz::survey_macrocell(originals)};
  return std::count(met.begin(), met.end(), false) == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
