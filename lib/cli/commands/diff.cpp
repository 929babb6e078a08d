// lifesax diff
#include "cli/collections/walk.hpp"
#include "cli/commands/comparison.hpp"
#include "cli/input/input.hpp"
#include "cli/output/output.hpp"
#include "cli/output/report.hpp"
#include "cli/output/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace lifesax::cli {
namespace {

// Keeps the runs, for as long as they fit in memory.
class RunKeeper : public Sink {
 public:
  explicit RunKeeper(std::uint64_t max_memory) : most_{max_memory / (2 * sizeof(PlacedRun))} {}

  void on_row(const Row& row) override {
    in_row_ = true;
    Sink::on_row(row);
    in_row_ = false;
  }

  void on_run(const Run& run) override {
    if (!runs) return;
    if (runs->size() == most_) return runs.reset();
    const auto right = static_cast<std::int64_t>(run.origin.x + Wide{run.length} - 1);
    runs->push_back(
        {run.origin.y, run.origin.x, right, run.span.offset, run.span.line, run.state, in_row_});
  }

  void on_tree(const Tree& tree) override {
    if (tree.population() > std::min(2 * most_, Options{}.max_tree_cells)) return runs.reset();
    Sink::on_tree(tree);
  }

  std::optional<std::vector<PlacedRun>> runs{std::in_place};

 private:
  std::uint64_t most_;
  bool in_row_ = false;
};

struct Side {
  Side(const Request& request, const std::string& file) : name{display_name(file)} {
    Report report{file, STDERR_FILENO, Report::Notes::hidden};
    Reporting<Fingerprinter> summarizer{report, request.writing.max_memory};
    RunKeeper keeper{request.writing.max_memory};
    Tee both{summarizer, keeper};
    with_one_input(file,
                   [&](const Input& input) { status = read_input(request, input, both).status; });
    tell(report.text());
    summary = summarizer.summary();
    runs = std::move(keeper.runs);
  }

  std::string name;
  Status status = Status::ok;
  Summary summary;
  std::optional<std::vector<PlacedRun>> runs;
};

// The patterns may lie in the same place, or have been moved with any corner unharmed.
std::vector<Shift> likely_shifts(const Side& first, const Side& second) {
  std::vector<Shift> shifts{{}};
  if (!first.summary.box || !second.summary.box) return shifts;
  const Box a = *first.summary.box;
  const Box b = *second.summary.box;
  for (const Wide y : {Wide{b.top} - a.top, Wide{b.bottom} - a.bottom}) {
    for (const Wide x : {Wide{b.left} - a.left, Wide{b.right} - a.right}) {
      if (std::none_of(shifts.begin(), shifts.end(),
                       [&](Shift known) { return known.x == x && known.y == y; }))
        shifts.push_back({x, y});
    }
  }
  return shifts;
}

std::string describe(Shift shift, const Side& second) {
  if (shift.x == 0 && shift.y == 0) return "in the same place";
  return fmt::format("with {} shifted by {}, {}", second.name, shift.x, shift.y);
}

std::string describe(const Side& side, const PlacedRun* run, Wide x, Wide y) {
  const std::string place = fmt::format("{}, {}", x, y);
  if (run == nullptr) return fmt::format("{} is dead in {}", place, side.name);
  return fmt::format("{} is {} in {} (byte {}, line {})", place,
                     run->state == 1 ? "alive" : fmt::format("state {}", run->state), side.name,
                     run->offset_at(x), run->line);
}

std::string describe_difference(Side& first, Side& second) {
  if (!first.runs || !second.runs) {
    return fmt::format(
        "the cells differ: {} has {} and {} has {}. Listing the differences needs a higher "
        "--max-memory.\n",
        first.name, first.summary.population, second.name, second.summary.population);
  }
  put_in_order(*first.runs);
  put_in_order(*second.runs);
  std::optional<Difference> least;
  for (const Shift shift : likely_shifts(first, second)) {
    Difference found = compare(*first.runs, *second.runs, shift);
    if (!least || found.count < least->count) least = std::move(found);
  }
  std::string text =
      fmt::format("{} {}, {}\n", least->count, least->count == 1 ? "cell differs" : "cells differ",
                  describe(least->shift, second));
  for (const Difference::Cell& cell : least->first_few) {
    text += fmt::format(
        "  {}; {}\n", describe(first, cell.in_first, cell.x, cell.y),
        describe(second, cell.in_second, cell.x + least->shift.x, cell.y + least->shift.y));
  }
  const Wide more = least->count - std::ssize(least->first_few);
  return more == 0 ? text : text + fmt::format("  and {} more\n", more);
}

// A file that states no rule is run as Conway's.
std::string rule_of(const Side& side) {
  return side.summary.rule.empty() ? "B3/S23" : printable(side.summary.rule);
}

}  // namespace

Exit diff(const Request& request) {
  if (request.files[0] == "-" && request.files[1] == "-")
    throw Failure{"only one file can be standard input"};
  Side first{request, request.files[0]};
  Side second{request, request.files[1]};
  if (first.status == Status::unsupported || second.status == Status::unsupported)
    return Exit::failed;
  if (first.summary.fingerprint.empty() || second.summary.fingerprint.empty()) {
    throw Failure{
        "comparing the cells needs more memory than the limit; raise it with --max-memory"};
  }

  const bool same = first.summary.fingerprint == second.summary.fingerprint;
  standard_output() << (same ? "the same cells, " +
                                   describe(likely_shifts(first, second).back(), second) + '\n'
                             : describe_difference(first, second));
  if (rule_of(first) != rule_of(second)) {
    standard_output() << fmt::format("the rules differ: {} in {}, {} in {}\n", rule_of(first),
                                     first.name, rule_of(second), second.name);
  }
  // What was read of a damaged file may not be its cells, so neither answer can be trusted.
  if (first.status != Status::ok || second.status != Status::ok) return Exit::failed;
  return same ? Exit::ok : Exit::damaged;
}

}  // namespace lifesax::cli
