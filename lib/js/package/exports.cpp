// What index.js calls. Each input gets its own instance of the module.
#include "../binding/exchange.hpp"

#include <lifesax/lifesax.hpp>

namespace lifesax::js {
namespace {

enum class Wanted : std::uint8_t { nothing, runs, distinct_cells };

// Gathers runs until JavaScript takes them, as x, y, length and state.
class RunQueue : public Sink {
 public:
  RunQueue(Wanted wanted, std::uint64_t max_cells) : wanted_{wanted}, room_{max_cells} {
    take_cells_in_bulk();
  }

  void on_format(const Detection& detection) override {
    if (wanted_ == Wanted::distinct_cells &&
        all_formats()[static_cast<std::size_t>(detection.format)].may_repeat_cells)
      set_.emplace();
  }

  void on_row(const Row& row) override {
    if (wanted_ != Wanted::nothing) Sink::on_row(row);
  }

  void on_run(const Run& run) override {
    if (wanted_ == Wanted::nothing || (wanted_ == Wanted::distinct_cells && !spend(run.length)))
      return;
    if (!set_) return add(run);
    set_->on_run(run);
    if (!set_->complete()) refuse();
  }

  void on_runs(const Runs& runs) override {
    for (std::size_t i = 0; i < runs.size(); ++i)
      on_run({{}, {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]});
  }

  void on_tree(const Tree& tree) override {
    if (wanted_ == Wanted::nothing) return;
    if (tree.population() > room_) return refuse();
    Sink::on_tree(tree);
  }

  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (diagnostics.size() < SummaryOptions{}.max_diagnostics ||
        diagnostic.severity == Severity::fatal)
      diagnostics.push_back(json_of(diagnostic));
  }

  void on_end(const End& /*end*/) override {
    if (set_) set_->for_each([this](Point cell) { add({{}, cell}); });
  }

  std::vector<std::int64_t> numbers;
  Json diagnostics = Json::array();
  bool has_too_many_cells = false;

 private:
  bool spend(std::uint64_t cells) {
    if (cells > room_) refuse();
    room_ -= std::min(cells, room_);
    return !has_too_many_cells;
  }

  void refuse() {
    has_too_many_cells = true;
    stop();
  }

  void add(const Run& run) {
    numbers.insert(numbers.end(),
                   {run.origin.x, run.origin.y, static_cast<std::int64_t>(run.length), run.state});
  }

  Wanted wanted_;
  std::uint64_t room_;
  std::optional<CellSet> set_;
};

struct Reading {
  Reading(Wanted wanted, const Options& options, const Box& region)
      : queue{wanted, options.max_tree_cells},
        summarizer{{.max_memory = wanted == Wanted::runs ? 0 : SummaryOptions{}.max_memory}},
        crop{both, region},
        parser{crop, options} {}

  RunQueue queue;
  Summarizer summarizer;
  Tee both{queue, summarizer};
  Crop crop;
  Parser parser;
};

std::optional<Reading>& reading() {
  static std::optional<Reading> only;
  return only;
}

}  // namespace

extern "C" {

// The name of any format is in the shared buffer. Gives whether there is one of that name.
bool LIFESAX_EXPORT(start)(int wanted, std::uint64_t max_cells, std::uint64_t max_bytes,
                           std::int64_t left, std::int64_t top, std::int64_t right,
                           std::int64_t bottom) {
  Options options{
      .max_bytes = max_bytes, .max_tree_cells = max_cells, .max_nodes = LoadOptions{}.max_nodes};
  for (const FormatInfo& format : all_formats()) {
    if (format.name == shared_text()) options.format = format.format;
  }
  reading().emplace(static_cast<Wanted>(wanted), options, Box{left, top, right, bottom});
  return options.format || shared_text().empty();
}

bool LIFESAX_EXPORT(feed)() { return !reading()->parser.feed(shared_text()).stopped; }

void LIFESAX_EXPORT(finish)(int ending) {
  const Result result = reading()->parser.finish_as(static_cast<Ending>(ending));
  Json facts = facts_of(result, reading()->summarizer.summary());
  facts["diagnostics"] = std::move(reading()->queue.diagnostics);
  facts["tooManyCells"] = reading()->queue.has_too_many_cells;
  answer_json(facts);
}

void LIFESAX_EXPORT(takeRuns)() {
  answer(reading()->queue.numbers);
  reading()->queue.numbers.clear();
}

}  // extern "C"
}  // namespace lifesax::js
