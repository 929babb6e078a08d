// Parsers and sinks on separate threads share nothing. Built with ThreadSanitizer.
//   threads FILE...
#include <lifesax/lifesax.hpp>

#include <algorithm>
#include <array>
#include <sstream>
#include <thread>

namespace {

std::string read_all(std::span<char*> files) {
  std::ostringstream out;
  for (const char* file : files) {
    lifesax::Summarizer summarizer;
    lifesax::Raster raster{64};
    lifesax::CellSet cells;
    lifesax::EventLog log{out};
    lifesax::Writer writer{out, lifesax::Format::rle};
    lifesax::Tee all{summarizer, raster, cells, log, writer};
    lifesax::read_file(file, all);
    out << summarizer.summary().population << raster.count(0, 0) << cells.size();
  }
  return out.str();
}

}  // namespace

int main(int argc, char** argv) {
  std::array<std::string, 8> seen;
  std::vector<std::thread> threads;
  threads.reserve(seen.size());
  for (std::string& text : seen) {
    threads.emplace_back([&] { text = read_all({argv + 1, argv + argc}); });
  }
  for (std::thread& thread : threads) thread.join();
  return !seen[0].empty() && std::count(seen.begin(), seen.end(), seen[0]) == std::ssize(seen) ? 0
                                                                                               : 1;
}
