#include "core/format.hpp"
#include "core/messages.hpp"
#include "rules/turning.hpp"
#include "transform/shifted_runs.hpp"
#include "tree/move.hpp"
#include "writer/run_spool.hpp"

#include <lifesax/transform.hpp>
#include <lifesax/writer.hpp>

namespace lifesax {

class Transformer::Impl {
 public:
  Impl(Transformer& filter, const Transform& transform) : filter_{filter}, transform_{transform} {
    restart();
  }

  void restart() {
    pattern_ = {};
    filter_.next_has_stopped_ = false;
    pattern_.motion = base::Motion::of(transform_, std::nullopt);
  }

  [[nodiscard]] bool is_refused() const { return pattern_.status == Status::unsupported; }
  [[nodiscard]] bool drops_marks() const { return pattern_.marked_family.has_value(); }
  [[nodiscard]] bool replaces_rule() const { return pattern_.replaces_rule; }
  [[nodiscard]] base::Orientation way() const { return pattern_.motion.orientation; }
  void note_cells_outside_grid() { pattern_.has_told_of_grid = true; }

  void take(Format format) {
    pattern_.has_grid_shift = core::format_table().row(format).is_centred;
  }

  void take(const Rule& rule) {
    const grammar::RuleFacts given = grammar::read_rule(rule.text);
    pattern_.marked_family =
        transform_.live_only && given.has_marks() ? std::optional{given.family} : std::nullopt;
    const std::string of_live_cells =
        drops_marks() ? grammar::without_marks(given) : std::string{given.text};
    const grammar::TurnedRule turned =
        grammar::with_grid_turned(grammar::read_rule(of_live_cells), way());
    const grammar::RuleFacts facts = grammar::read_rule(turned.text);
    pattern_.grid = facts.grid;
    pattern_.tiling = grammar::tiling_of(facts);
    pattern_.replaces_rule = of_live_cells != given.text;
    // A rule that comes below some cells must not set the others apart from them.
    if (pattern_.extent.empty() && !pattern_.has_grid_shift)
      pattern_.motion = base::Motion::of(transform_, facts.grid);
    filter_.Filter::on_rule(
        turned.text == given.text ? rule : Rule{rule.span, turned.text, facts.masks, facts.grid});
    if (!way().changes_nothing() && grammar::has_direction(facts))
      report(Code::rule_has_direction, rule.span);
    if (!turned.joins_edges_alike) report(Code::grid_not_turned, rule.span);
  }

  void take(Run run) {
    if (drops_marks()) {
      if (!grammar::is_alive(*pattern_.marked_family, run.state)) return;
      run.state = 1;
    }
    if (way().swaps_axes || transform_.to_origin) {
      pattern_.runs_made += way().swaps_axes ? run.length : 1;
      if (pattern_.runs_made > transform_.max_runs) return refuse(run.span);
    }
    pattern_.extent.include(run.origin.x, sinks::last_x(run), run.origin.y);
    if (!transform_.to_origin) return send(run);
    if (!pattern_.waiting) pattern_.waiting.emplace(WriterOptions{}.max_memory);
    pattern_.waiting->add(run.origin, run.length, run.state);
  }

  // Gives false if the runs have to be taken one by one.
  bool take(const Runs& runs) {
    if (drops_marks() || transform_.to_origin || !way().changes_nothing()) return false;
    pattern_.extent.include(runs);
    if (pattern_.motion.apply(pattern_.extent.box()).leaves_plane()) return false;
    filter_.pass(&Sink::on_runs, shifted_.take(runs, pattern_.motion.shift));
    return true;
  }

  void take(const Tree& whole) {
    std::optional<Tree> tree = drops_marks() ? without_marks(whole) : whole;
    if (const std::optional<Box> box = tree ? tree->box() : std::nullopt) {
      pattern_.extent.include(*box);
      if (transform_.to_origin) pattern_.motion = base::Motion::to_origin(way(), *box);
      // A sink may write a tree out at once, so it must hear of the damage first.
      if (pattern_.motion.apply(*box).leaves_plane()) report_lost_cells(whole.span);
      if (!pattern_.motion.changes_nothing()) tree = core::moved_tree(*tree, pattern_.motion);
    }
    if (tree && !filter_.next_has_stopped_) filter_.pass(&Sink::on_tree, *tree);
  }

  void take(End end) {
    if (end.status != Status::unsupported) send_waiting_runs();
    if (end.grid_shift) end.grid_shift = turned_grid_shift(*end.grid_shift);
    if (leaves_grid(end.grid_shift.value_or(Point{}))) report(Code::outside_grid, end.span);
    // Under such a tiling, any flip or turn has earned this note already.
    if (way().changes_nothing() && !grammar::keeps_tiling(pattern_.tiling, pattern_.motion.shift)) {
      report(Code::rule_has_direction, end.span,
             "neighbouring places differ under this rule, so a pattern that is moved by an odd "
             "distance may run differently");
    }
    end.status = std::max(end.status, pattern_.status);
    if (!filter_.ends_parse()) filter_.Filter::on_end(end);
  }

  Result reported;  // for all patterns

 private:
  struct PatternState {
    base::Motion motion;
    std::optional<BoundedGrid> grid;          // as it has been turned
    std::optional<RuleFamily> marked_family;  // if marks are to be left out
    sinks::Extent extent;                     // of the cells before they were moved
    std::optional<writer::RunSpool> waiting;
    Count runs_made = 0;
    grammar::Tiling tiling = grammar::Tiling::squares;
    bool replaces_rule = false;  // by the one that the live states follow
    Status status = Status::ok;  // by this filter's own diagnostics
    bool has_told_of_grid = false;
    bool has_grid_shift = false;  // The cells do not come at their places on the grid.
  };

  void send(const Run& run) {
    const base::WideBox cells =
        pattern_.motion.apply(Box{run.origin.x, run.origin.y, sinks::last_x(run), run.origin.y});
    if (const std::optional<Box> kept = cells.within_plane()) {
      Run row{run.span, {kept->left, kept->top}, distance(kept->left, kept->right) + 1, run.state};
      filter_.Filter::on_run(row);
      // After a quarter turn the cells are a column, and each is a run of its own.
      while (row.origin.y != kept->bottom && !filter_.next_has_stopped_) {
        ++row.origin.y;
        filter_.Filter::on_run(row);
      }
    }
    if (cells.leaves_plane()) report_lost_cells(run.span);
  }

  void send_waiting_runs() {
    if (!pattern_.waiting) return;
    pattern_.motion = base::Motion::to_origin(way(), pattern_.extent.box());
    pattern_.waiting->replay([&](writer::PackedRuns packed) {
      while (!packed.empty() && !filter_.next_has_stopped_) send(packed.take().as_run());
    });
  }

  [[nodiscard]] std::optional<Tree> without_marks(const Tree& tree) const {
    core::StateMap states{};
    for (unsigned state = 0; state < states.size(); ++state)
      states[state] = grammar::is_alive(*pattern_.marked_family, state) ? 1 : 0;
    return core::moved_tree(tree, {}, &states);
  }

  // Cells that were put at the origin are to be there on their grid too.
  [[nodiscard]] Point turned_grid_shift(Point shift) const {
    if (transform_.to_origin) return {};
    const base::Motion on_grid =
        base::Motion::of({.flip = transform_.flip, .turn = transform_.turn}, pattern_.grid);
    const auto [x, y] = on_grid.apply(base::WidePoint{shift.x, shift.y});
    return {static_cast<std::int64_t>(std::clamp<Wide>(x, min_position, max_position)),
            static_cast<std::int64_t>(std::clamp<Wide>(y, min_position, max_position))};
  }

  [[nodiscard]] bool leaves_grid(Point grid_shift) const {
    if (!pattern_.grid || pattern_.has_told_of_grid || pattern_.extent.empty()) return false;
    const base::Motion onto_grid{{}, {grid_shift.x, grid_shift.y}};
    const auto box = onto_grid.apply(pattern_.motion.apply(pattern_.extent.box())).within_plane();
    return box && !base::holds(*pattern_.grid, *box);
  }

  void report_lost_cells(Span span) {
    if (pattern_.status != Status::ok) return;
    report(Code::out_of_range, span,
           "cells that would be moved outside 64-bit coordinates are left out");
  }

  // The parser sends no End after a stop, so the filter sends its own.
  void refuse(Span span) {
    report(Code::too_many_cells, span,
           "the pattern has too many cells to turn one by one; convert it to macrocell first, or "
           "raise --max-cells or Transform::max_runs");
    if (!filter_.ends_parse())
      filter_.Filter::on_end({{span.offset + span.length, 0, span.line}, Status::unsupported});
    filter_.skip_pattern();
  }

  // A filter sees no lines, so the diagnostic has no excerpt, and its column is 1.
  void report(Code code, Span span, std::string_view message = {}) {
    if (filter_.next_has_stopped_) return;
    const Severity severity = core::severity_of(code);
    if (severity == Severity::note) {
      ++reported.notes;
    } else {
      reported.damage += severity == Severity::damage ? 1 : 0;
      pattern_.status = severity == Severity::damage ? Status::damaged : Status::unsupported;
      reported.status = std::max(reported.status, pattern_.status);
    }
    filter_.Filter::on_diagnostic({span,
                                   1,
                                   code,
                                   severity,
                                   message.empty() ? core::message_for(code) : message,
                                   {},
                                   span.offset});
  }

  Transformer& filter_;
  Transform transform_;
  PatternState pattern_;
  transform::ShiftedRuns shifted_;
};

Transformer::Transformer(Sink& next, const Transform& transform)
    : Filter{next}, impl_{std::make_unique<Impl>(*this, transform)} {}

Transformer::~Transformer() = default;

Result Transformer::amend(Result result) const noexcept {
  result.status = std::max(result.status, impl_->reported.status);
  result.notes += impl_->reported.notes;
  result.damage += impl_->reported.damage;
  return result;
}

void Transformer::on_start(const Start& start) {
  impl_->restart();
  Filter::on_start(start);
}

// The definition of a rule that has marks is not that of the rule which takes its place.
void Transformer::on_description(const Description& description) {
  if (description.kind != Description::Kind::rule_definition || !impl_->replaces_rule())
    Filter::on_description(description);
}

void Transformer::on_format(const Detection& detection) {
  impl_->take(detection.format);
  Filter::on_format(detection);
}

void Transformer::on_rule(const Rule& rule) { impl_->take(rule); }

void Transformer::on_header(const Header& header) {
  Filter::on_header(impl_->way().swaps_axes ? Header{header.span, header.height, header.width}
                                            : header);
}

void Transformer::on_run(const Run& run) {
  if (!impl_->is_refused()) impl_->take(run);
}

void Transformer::on_runs(const Runs& runs) {
  if (!impl_->take(runs)) Sink::on_runs(runs);
}

void Transformer::on_tree(const Tree& tree) { impl_->take(tree); }

void Transformer::on_diagnostic(const Diagnostic& diagnostic) {
  if (diagnostic.code == Code::outside_grid) impl_->note_cells_outside_grid();
  Filter::on_diagnostic(diagnostic);
}

void Transformer::on_end(const End& end) {
  if (!impl_->is_refused()) impl_->take(end);
  // Under Options::each, what follows the last pattern is no part of it.
  impl_->restart();
}

}  // namespace lifesax
