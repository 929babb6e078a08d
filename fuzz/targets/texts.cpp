// A plain read of any bytes gives one of the patterns that Options::each gives. And a sound pattern
// that is put into other text comes back whole, or damaged, or not at all.
#include "support/hosted_pattern.hpp"
#include "targets.hpp"

#include <algorithm>
#include <utility>

namespace lifesax::fuzz {
namespace {

struct Outcomes : Sink {
  struct One {
    std::vector<Stretch> cells;
    std::string rule;
    Status status = Status::ok;

    friend bool operator==(const One&, const One&) = default;
  };

  Outcomes(std::string_view input, bool each) {
    parse_whole(input, *this, {.max_cells = most_cells_listed, .each = each});
  }

  void on_run(const Run& run) override { latest.cells.push_back(stretch_of(run)); }
  void on_rule(const Rule& rule) override { latest.rule = rule.text; }
  void on_diagnostic(const Diagnostic& diagnostic) override { codes.push_back(diagnostic.code); }
  void on_end(const End& end) override {
    latest.status = end.status;
    all.push_back(std::exchange(latest, {}));
  }

  [[nodiscard]] bool has(Code code) const {
    return std::find(codes.begin(), codes.end(), code) != codes.end();
  }

  One latest;
  std::vector<One> all;
  std::vector<Code> codes;
};

void hold_plain_read_against(const Outcomes& each, std::string_view input) {
  const Outcomes plain{input, false};
  Outcomes::One one = plain.all.at(0);
  if (excused(one.status == Status::unsupported, "a plain read refuses a text")) return;
  // A conflict outside every pattern is the fault of the input, which only a plain read's status
  // has.
  const auto is_the_same = [&](const Outcomes::One& other) {
    if (plain.has(Code::merge_conflict) && each.has(Code::merge_conflict))
      one.status = other.status;
    return one == other;
  };
  // Only a plain read has seen the line that opens a conflict above the pattern, and so skips its
  // dividers.
  const auto may_have_divider = [&] {
    return plain.has(Code::merge_conflict) && each.has(Code::bad_cell) &&
           (input.find("=======") != npos || input.find("|||||||") != npos);
  };
  // A plain read stops waiting for the top of a file once it holds this many other regions.
  const bool is_crowded = std::cmp_greater_equal(
      std::count(plain.codes.begin(), plain.codes.end(), Code::merge_conflict),
      core::Patience::for_one.regions);
  require(std::any_of(each.all.begin(), each.all.end(), is_the_same) ||
              excused(is_crowded, "many conflicts stand above the pattern") ||
              excused(may_have_divider(), "a conflict's divider may be read as a damaged row"),
          "a plain read gives one of the patterns");
  require(each.all.size() == 1 || plain.has(Code::second_pattern),
          "a plain read tells of the patterns that it passes over");
}

std::vector<Stretch> at_the_origin(std::vector<Stretch> cells) {
  cells = normalised(std::move(cells));
  const Box box = box_of(cells);
  for (Stretch& stretch : cells)
    stretch = {stretch.y - box.top, stretch.left - box.left, stretch.right - box.left};
  return cells;
}

}  // namespace

void texts(std::string_view input) {
  hold_plain_read_against({input, true}, input);

  Choices choices{input};
  for (int round = 0; round < 8; ++round) {
    const HostedPattern hosted{choices};
    const Outcomes each{hosted.text, true};
    hold_plain_read_against(each, hosted.text);
    for (const Outcomes::One& one : each.all) {
      require(one.status != Status::ok ||
                  (at_the_origin(one.cells) == hosted.cells && one.rule == hosted.rule),
              "a pattern that is ok is the whole one, with its rule");
    }
  }
}

}  // namespace lifesax::fuzz
