#include "document.hpp"

#include "base/state_colour.hpp"
#include "sinks/tree_walk.hpp"
#include "spelling.hpp"

namespace lifesax::explorer {
namespace {

// Of notes and of damage, each.
constexpr std::size_t max_diagnostics = 10'000;
constexpr std::uint64_t max_blocks = 1'000'000;

}  // namespace

Document::Document(std::optional<Format> format, std::uint64_t nth)
    : summarizer_{SummaryOptions{.max_blocks = max_blocks}},
      parser_{both_, {.format = format, .nth = nth}, {.sends_dead_runs = true}} {}

bool Document::feed(std::string_view bytes) {
  text_ += bytes;
  return !parser_.feed(bytes).stopped;
}

void Document::on_row(const Row& row) {
  note_cells();
  index_.add(row);
}

void Document::on_run(const Run& run) {
  note_cells();
  states_[run.state] = true;
  format_ == Format::grid&& run.span.length == run.length ? index_.add_as_row(run)
                                                          : index_.add(run);
}

void Document::on_tree(const Tree& tree) {
  squares_.take(tree);
  sinks::for_each_node_in_use(tree, [&](const Node& node) {
    if (!node.is_leaf) return;
    states_[1] = states_[1] || node.cells != 0;
    for (const std::uint32_t state : node.quarters) states_[state] = true;
  });
}

void Document::on_diagnostic(const Diagnostic& diagnostic) {
  // These two decide what the page shows, and each comes only once.
  const bool is_needed =
      diagnostic.code == Code::second_pattern || diagnostic.code == Code::unexpected_end;
  if (++(diagnostic.severity == Severity::note ? notes_ : others_) > max_diagnostics && !is_needed)
    return;
  diagnostics_.push_back(json_of(diagnostic));
}

void Document::note_text(Span span) {
  if (has_cells_) {
    body_end_ = body_end_.value_or(span.offset);
  } else {
    body_start_ = std::max(body_start_, span.offset + span.length);
  }
}

void Document::note_cells() {
  has_cells_ = true;
  body_end_.reset();
}

Json Document::finish(Ending ending) {
  const Result result = parser_.finish(ending);
  summary_ = summarizer_.inner.summary();
  index_.close_group();
  body_end_ = body_end_.value_or(result.offset + 1);
  Json facts = facts_of(result, summary_);
  facts["diagnostics"] = std::move(diagnostics_);
  facts["states"] = key_of_states();
  facts["livePopulation"] = std::to_string(summary_.live_population);
  const Point shift = summary_.grid_shift.value_or(Point{});
  facts["gridShift"] = {{"x", std::to_string(shift.x)}, {"y", std::to_string(shift.y)}};
  facts["tree"] = {{"levels", squares_.levels()}, {"nodes", squares_.size()}};
  facts["part"] = !summary_.start ? Json{}
                                  : Json{{"index", summary_.start->index},
                                         {"offset", summary_.start->span.offset},
                                         {"end", result.offset}};
  return facts;
}

Json Document::key_of_states() const {
  const RuleDescription rule = describe_rule(summary_.rule);
  Json key = Json::array();
  for (unsigned number = 1; number < states_.size(); ++number) {
    const auto state = static_cast<std::uint8_t>(number);
    if (!states_[state]) continue;
    key.push_back({{"state", state},
                   {"isMark", !rule.is_alive(state)},
                   {"onLight", base::colour_of_state(state, base::Ground::light)},
                   {"onDark", base::colour_of_state(state, base::Ground::dark)}});
  }
  return key;
}

std::optional<Link> Document::link_in(const Area& area) {
  if (index_.groups().empty()) return squares_.link_in(text_, area);
  return with_all_bytes(explorer::link_in(index_, area));
}

std::optional<Link> Document::link_at(std::uint32_t offset, const Area& area) {
  if (index_.groups().empty()) return squares_.link_at(text_, offset, area);
  if (std::optional<Link> link = with_all_bytes(explorer::link_at(index_, offset))) return link;
  std::optional<Link> later =
      with_all_bytes(explorer::link_at(index_, end_of_count(text_, offset)));
  return later && later->offset <= offset ? later : std::nullopt;
}

std::optional<Link> Document::link_near(std::uint32_t offset) {
  if (offset < body_start_ || offset >= body_end_) return std::nullopt;
  return explorer::link_near(index_, offset);
}

std::optional<Link> Document::with_all_bytes(std::optional<Link> link) {
  if (!link) return link;
  link->others = other_cells_of(index_, *link);
  if (format_ == Format::rle) add_start_of_count(text_, *link);
  return link;
}

}  // namespace lifesax::explorer
