#include "base/shortlist.hpp"
#include "io/cell_gatherer.hpp"
#include "io/paths.hpp"
#include "io/tasks.hpp"

#include <lifesax/lifesax.hpp>

namespace lifesax {
namespace {

// Formats the diagnostics as they come, since only then do they have their lines.
class Reporter final : public Sink {
 public:
  Reporter(std::string name, std::size_t most) : reports{most}, name_{std::move(name)} {
    take_cells_in_bulk();
  }

  void on_row(const Row& /*row*/) override {}
  void on_runs(const Runs& /*runs*/) override {}
  void on_tree(const Tree& /*tree*/) override {}

  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (diagnostic.code == Code::too_many_cells) throw LimitError{LimitError::Limit::cells};
    reports.add(diagnostic, [&] { return format_diagnostic(diagnostic, name_); });
  }

  base::Shortlist<std::string> reports;

 private:
  std::string name_;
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

  Pattern pattern{{}, {}, reader.summary(), reporter.reports.items(), reader.result().status};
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
