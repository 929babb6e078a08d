#include "io/cell_gatherer.hpp"
#include "io/paths.hpp"
#include "io/tasks.hpp"

#include <lifesax/lifesax.hpp>

namespace lifesax {
namespace {

// Formats the diagnostics as they come, since only then do they have their lines.
class Reporter final : public Sink {
 public:
  Reporter(std::string name, std::size_t most) : name_{std::move(name)}, most_{most} {
    take_cells_in_bulk();
  }

  void on_row(const Row& /*row*/) override {}
  void on_runs(const Runs& /*runs*/) override {}
  void on_tree(const Tree& /*tree*/) override {}

  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (diagnostic.code == Code::too_many_cells) throw LimitError{LimitError::Limit::cells};
    // The reason for a refusal is kept even after many others, in the place of the last.
    if (diagnostic.severity == Severity::fatal && !reports.empty() && reports.size() == most_)
      reports.pop_back();
    if (reports.size() < most_) reports.push_back(format_diagnostic(diagnostic, name_));
  }

  std::vector<std::string> reports;

 private:
  std::string name_;
  std::size_t most_;
};

// A RunParser that has been given all of its input.
struct BufferReader : RunParser {
  BufferReader(std::string_view bytes, const ReadOptions& options) : RunParser{options} {
    feed(bytes);
    finish();
  }
};

template <class Reader, class Input>
Pattern load_with(Input& input, std::string name, const LoadOptions& options) {
  Reporter reporter{std::move(name), options.summary.max_diagnostics};
  ReadOptions reading = io::read_options(io::Task::load_cells, options);
  reading.observer = &reporter;
  Reader reader{input, reading};
  io::CellGatherer gatherer{options.max_cells};
  for (RunBatch runs = reader.next(); !runs.empty(); runs = reader.next()) {
    if (!gatherer.add(runs)) throw LimitError{LimitError::Limit::cells};
  }

  Pattern pattern{{}, {}, reader.summary(), std::move(reporter.reports), reader.result().status};
  gatherer.drain_into(pattern);
  return pattern;
}

}  // namespace

Pattern load(const std::filesystem::path& path, const LoadOptions& options) {
  return load_with<RunReader>(path, io::name_of(path), options);
}

Pattern load_stream(std::istream& input, const LoadOptions& options) {
  return load_with<RunReader>(input, "<stream>", options);
}

Pattern load_buffer(std::string_view bytes, const LoadOptions& options) {
  return load_with<BufferReader>(bytes, "<buffer>", options);
}

}  // namespace lifesax
