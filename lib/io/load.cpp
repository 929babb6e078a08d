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
    ignore_cells();
  }

  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (diagnostic.code == Code::too_many_cells) throw LimitError{LimitError::Limit::cells};
    reports.add(diagnostic, [&] { return format_diagnostic(diagnostic, name_); });
  }

  base::Shortlist<std::string> reports;

 private:
  std::string name_;
};

// `open` makes a reader with the options that it is given.
template <class Open>
Pattern load_with(std::string name, const Options& given, Open open) {
  if (given.each && given.nth == 0)
    throw std::invalid_argument{"load gives one pattern; use Options::nth, or a RunReader"};
  Reporter reporter{std::move(name), given.summary.max_diagnostics};
  Tee observers{reporter};
  if (given.observer != nullptr) observers.add(*given.observer);
  Options options = io::with_limits_for_loading(given);
  options.each = false;
  options.observer = &observers;

  const std::unique_ptr<RunReader> reader = open(options);
  io::CellGatherer gatherer{*options.max_cells};
  for (const Runs& runs : *reader) {
    if (!gatherer.add(runs)) throw LimitError{LimitError::Limit::cells};
  }
  Pattern pattern{{}, {}, reader->summary(), reporter.reports.items(), reader->result().status};
  if (options.gives_runs) gatherer.drain_into(pattern);
  return pattern;
}

}  // namespace

Pattern load(const std::filesystem::path& path, const Options& options) {
  return load_with(io::name_of(path), options,
                   [&](const Options& all) { return std::make_unique<RunReader>(path, all); });
}

Pattern load_stream(std::istream& input, const Options& options) {
  return load_with("<stream>", options,
                   [&](const Options& all) { return std::make_unique<RunReader>(input, all); });
}

Pattern load_buffer(std::string_view bytes, const Options& options) {
  return load_with("<buffer>", options, [&](const Options& all) {
    auto reader = std::make_unique<RunReader>(all);
    reader->feed(bytes);
    reader->finish();
    return reader;
  });
}

}  // namespace lifesax
