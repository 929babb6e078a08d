#include "base/coordinates.hpp"

#include <lifesax/lifesax.hpp>

#include <deque>
#include <numeric>

namespace lifesax {
namespace {

// Keeps runs, which are far smaller than their cells, so that the cells can be allocated once.
class Gatherer : public Sink {
 public:
  Gatherer(std::string name, std::uint64_t max_cells) : name_{std::move(name)}, room_{max_cells} {
    take_cells_in_bulk();
  }

  void on_run(const Run& run) override {
    spend(run.length);
    constexpr std::uint64_t longest = std::numeric_limits<std::uint32_t>::max();
    for (std::uint64_t done = 0; done < run.length; done += longest) {
      runs_.push_back({{moved(run.origin.x, done), run.origin.y},
                       static_cast<std::uint32_t>(std::min(run.length - done, longest)),
                       run.state});
    }
  }

  void on_runs(const Runs& runs) override {
    spend(std::accumulate(runs.lengths.begin(), runs.lengths.end(), std::uint64_t{0}));
    for (std::size_t i = 0; i < runs.size(); ++i)
      runs_.push_back({{runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]});
  }

  void on_tree(const Tree& tree) override {
    if (tree.population() > room_) throw LimitError{LimitError::Limit::cells};
    Sink::on_tree(tree);
  }

  void on_diagnostic(const Diagnostic& diagnostic) override {
    constexpr std::size_t most = SummaryOptions{}.max_diagnostics;
    if (diagnostic.severity == Severity::fatal && reports.size() == most) reports.pop_back();
    if (reports.size() < most) reports.push_back(format_diagnostic(diagnostic, name_));
  }

  void move_cells_into(Pattern& pattern) {
    const auto before = [](Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); };
    const auto starts_before = [&](const Kept& a, const Kept& b) {
      return before(a.origin, b.origin);
    };
    if (!std::is_sorted(runs_.begin(), runs_.end(), starts_before))
      std::sort(runs_.begin(), runs_.end(), starts_before);
    pattern.cells.reserve(static_cast<std::size_t>(cells_));
    pattern.states.reserve(static_cast<std::size_t>(cells_));
    for (; !runs_.empty(); runs_.pop_front()) {
      const Kept run = runs_.front();
      std::uint64_t step = 0;
      // Where runs overlap, the cells that are there already are passed over.
      if (!pattern.cells.empty() && !before(pattern.cells.back(), run.origin))
        step = distance(run.origin.x, pattern.cells.back().x) + 1;
      for (; step < run.length; ++step) {
        pattern.cells.push_back({moved(run.origin.x, step), run.origin.y});
        pattern.states.push_back(run.state);
      }
    }
  }

  std::vector<std::string> reports;

 private:
  struct Kept {
    Point origin;
    std::uint32_t length;
    std::uint8_t state;
  };

  void spend(std::uint64_t cells) {
    if (cells > room_) throw LimitError{LimitError::Limit::cells};
    room_ -= cells;
    cells_ += cells;
  }

  std::string name_;
  std::uint64_t room_;
  std::uint64_t cells_ = 0;
  std::deque<Kept> runs_;
};

template <class Read>
Pattern load_with(Read read, std::string name, const LoadOptions& options) {
  Gatherer gatherer{std::move(name), options.max_cells};
  Summarizer summarizer{{.max_memory = 256 << 20}};
  Tee both{gatherer, summarizer};
  std::optional<Crop> crop;
  Sink& sink = options.region ? static_cast<Sink&>(crop.emplace(both, *options.region)) : both;
  Pattern pattern;
  pattern.status =
      read(sink, Options{options.format, options.max_bytes, options.max_cells, options.max_nodes})
          .status;
  pattern.summary = summarizer.summary();
  pattern.reports = std::move(gatherer.reports);
  if (pattern.status != Status::unsupported) gatherer.move_cells_into(pattern);
  pattern.summary.population = pattern.cells.size();
  pattern.summary.population_exact = true;
  return pattern;
}

}  // namespace

Pattern load(const std::filesystem::path& path, const LoadOptions& options) {
  const std::u8string name = path.u8string();
  return load_with(
      [&](Sink& sink, const Options& limits) {
        return read_file(path, sink, limits, options.progress);
      },
      {name.begin(), name.end()}, options);
}

Pattern load_stream(std::istream& input, const LoadOptions& options) {
  return load_with(
      [&](Sink& sink, const Options& limits) {
        return read_stream(input, sink, limits, options.progress);
      },
      "<stream>", options);
}

Pattern load_buffer(std::string_view bytes, const LoadOptions& options) {
  return load_with(
      [&](Sink& sink, const Options& limits) { return read_buffer(bytes, sink, limits); },
      "<buffer>", options);
}

}  // namespace lifesax
