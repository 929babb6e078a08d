// Bytes per second in memory, named WORKLOAD/READER.
#include "core/read/input_parser.hpp"
#include "stock_x3.hpp"
#include "workloads.hpp"

#include <lifesax/lifesax.hpp>

#include <benchmark/benchmark.h>

#include <cstring>
#include <map>

namespace lifesax::bench {
namespace {

constexpr std::size_t size = 8 << 20;

// Depends on every cell event, so that two readers can be held against each other.
struct Checksum : Sink {
  void on_row(const Row& row) override { sum += row.span.offset + row.cells.back(); }
  void on_run(const Run& run) override {
    sum += run.span.offset + static_cast<std::uint64_t>(run.origin.x);
  }

  std::uint64_t sum = 0;
};

const std::string& text_of(std::string_view kind, std::string_view line_end = "\n") {
  static std::map<std::pair<std::string_view, std::string_view>, std::string> made;
  std::string& text = made[{kind, line_end}];
  if (text.empty()) text = workload(kind, size, line_end);
  return text;
}

std::uint64_t parse(std::string_view text, const scan::Kernels& kernels, std::size_t chunk) {
  Checksum sink;
  core::InputParser parser{sink, {}, {&kernels}};
  for (std::size_t at = 0; at < text.size(); at += chunk) parser.feed(text.substr(at, chunk));
  parser.finish();
  return sink.sum;
}

std::uint64_t count_lines(std::string_view text) {
  std::uint64_t lines = 0;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end; ++at, ++lines) {
    at = static_cast<const char*>(std::memchr(at, '\n', static_cast<std::size_t>(end - at)));
    if (at == nullptr) break;
  }
  return lines;
}

using Read = std::function<std::uint64_t(std::string_view)>;

void add(std::string_view kind, std::string_view reader, const Read& read,
         std::string_view line_end = "\n") {
  const std::string name = std::string{kind} + '/' + std::string{reader};
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    const std::string& text = text_of(kind, line_end);
    while (state.KeepRunning()) benchmark::DoNotOptimize(read(text));
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
  })->Unit(benchmark::kMillisecond);
}

void add_stock(std::string_view kind) {
  const Format format = kind == "rle"         ? Format::rle
                        : kind == "plaintext" ? Format::plaintext
                                              : Format::life105;
  const auto read = [format](std::string_view text) {
    Checksum sink;
    return parse_with_stock_x3(text, format, sink) ? sink.sum : 0;
  };
  const std::string sample = workload(kind, 1 << 16);
  if (read(sample) != parse(sample, scan::best(), sample.size())) {
    throw std::logic_error{"the stock grammar gives other events"};
  }
  add(kind, "stock-x3", read);
}

void add_all(std::string_view kind) {
  const auto whole = [](std::string_view text) { return parse(text, scan::best(), text.size()); };
  add(kind, "lifesax", whole);
  add(kind, "memchr", count_lines);
  add_stock(kind);
  for (const scan::Kernels* kernels : scan::backends()) {
    add(kind, kernels->set.name,
        [kernels](std::string_view text) { return parse(text, *kernels, text.size()); });
  }
  add(kind, "4KiB-chunks", [](std::string_view text) { return parse(text, scan::best(), 4096); });
  add(kind, "CRLF", whole, "\r\n");
  add(kind, "CR", whole, "\r");
  add(kind, "summary", [](std::string_view text) {
    Summarizer summarizer;
    read_buffer(text, summarizer);
    return summarizer.summary().population;
  });
}

}  // namespace
}  // namespace lifesax::bench

int main(int argc, char** argv) try {
  for (const std::string_view kind : lifesax::bench::kinds) lifesax::bench::add_all(kind);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
