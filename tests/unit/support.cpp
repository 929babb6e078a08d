#include "support.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace lifesax::test {

std::string bytes_of(const Path& file) {
  std::string bytes(std::filesystem::file_size(file), '\0');
  std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes));
  return bytes;
}

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> files;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator{LIFESAX_SOURCE_DIR / folder}) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  EXPECT_FALSE(files.empty()) << folder;
  return files;
}

std::vector<Path> small_files() {
  std::vector<Path> files;
  for (const char* folder : {"corpus/seeds", "corpus/regressions", "tests/golden"}) {
    for (const Path& file : files_in(folder)) {
      if (file.extension() != ".log") files.push_back(file);
    }
  }
  return files;
}

std::vector<Path> committed_inputs() {
  std::vector<Path> files = small_files();
  for (const Path& file : files_in("corpus/found")) files.push_back(file);
  return files;
}

std::string log_of(std::string_view input, const Options& options) {
  std::ostringstream out;
  EventLog log{out};
  read_buffer(input, log, options);
  return out.str();
}

Codes codes_of(std::string_view input, const Options& options) {
  Summarizer summarizer;
  read_buffer(input, summarizer, options);
  Codes codes;
  for (const Diagnostic& found : summarizer.summary().diagnostics)
    codes.push_back(name(found.code));
  return codes;
}

Cells cells_of(std::string_view input, const Options& options) {
  CellSet set;
  read_buffer(input, set, options);
  Cells cells;
  set.for_each([&](Point cell) { cells.emplace_back(cell.x, cell.y); });
  std::sort(cells.begin(), cells.end());
  return cells;
}

Summary summary_of(std::string_view input, const SummaryOptions& options) {
  Summarizer summarizer{options};
  read_buffer(input, summarizer);
  return summarizer.summary();
}

std::string written_as(Format format, std::string_view input, const WriterOptions& options) {
  std::ostringstream out;
  Writer writer{out, format, options};
  read_buffer(input, writer);
  return out.str();
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

std::string in_chunks(std::string_view input, std::size_t size) {
  Transcript transcript;
  Parser parser{transcript};
  for (std::size_t at = 0; at < input.size(); at += size)
    fuzz::feed_exact(parser, input.substr(at, size));
  parser.finish();
  return std::move(transcript.bytes);
}

}  // namespace lifesax::test
