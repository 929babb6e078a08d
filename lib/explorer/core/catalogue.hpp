// The list of the patterns in a post, a log or a collection.
#pragma once

#include "base/forwarder.hpp"
#include "io/pipeline.hpp"
#include "json.hpp"

namespace lifesax::explorer {

class Catalogue : private base::Around<Summarizer> {
 public:
  // An entry is six 64-bit numbers, so that the page can keep them all in one typed array.
  struct Entry {
    std::uint64_t offset;
    std::uint64_t end;
    std::uint64_t line;
    std::uint64_t population;
    std::uint64_t status;
    std::uint64_t end_of_name;  // in `names`
  };

  Catalogue()
      : Around{SummaryOptions{.max_memory = 256 << 20, .max_text = 4096, .max_diagnostics = 0}} {}

  bool feed(std::string_view bytes) { return !parser_.feed(bytes).stopped; }

  // Gives the number of patterns, which may be more than are listed, and the faults of the input.
  Json finish(Ending ending) {
    parser_.finish(ending);
    return {{"count", count_}, {"faults", faults_}};
  }

  std::vector<Entry> entries;
  std::string names;

 private:
  static constexpr std::size_t max_entries = 1'000'000;
  static constexpr std::size_t longest_name = 100;

  static constexpr std::size_t max_faults = 10;

  void on_start(const Start& start) override {
    inner.on_start(start);
    is_in_pattern_ = true;
  }

  // A bad checksum comes with the last pattern, but casts doubt on all of them.
  void on_diagnostic(const Diagnostic& diagnostic) override {
    inner.on_diagnostic(diagnostic);
    if ((!is_in_pattern_ || diagnostic.code == Code::bad_gzip) && faults_.size() < max_faults)
      faults_.push_back(json_of(diagnostic));
  }

  // A pattern with no name goes by its first line of text.
  void on_end(const End& end) override {
    is_in_pattern_ = false;
    const Summary found = inner.summary();
    if (!found.start || ++count_ > max_entries) return;
    const bool goes_by_text = found.name.empty() && !found.description.empty();
    names.append(goes_by_text ? found.description.front() : found.name, 0, longest_name);
    entries.push_back({found.start->span.offset, end.span.offset, found.start->span.line,
                       found.population, static_cast<std::uint64_t>(end.status), names.size()});
  }

  io::Pipeline parser_{*this, {.each = true}};
  std::size_t count_ = 0;
  Json faults_ = Json::array();
  bool is_in_pattern_ = false;
};

}  // namespace lifesax::explorer
