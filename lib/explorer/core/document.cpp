#include "document.hpp"

namespace lifesax::explorer {
namespace {

// Of notes and of damage, each.
constexpr std::size_t max_diagnostics = 10'000;
constexpr std::uint64_t max_blocks = 1'000'000;

}  // namespace

Document::Document(std::optional<Format> format)
    : summarizer_{{.max_blocks = max_blocks}}, parser_{both_, {.format = format}} {
  take_cells_in_bulk();
}

std::optional<Link> Document::link_in(const Area& area) {
  return index_.groups().empty() ? squares_.link_in(area) : explorer::link_in(index_, area);
}

void Document::on_diagnostic(const Diagnostic& diagnostic) {
  if (++(diagnostic.severity == Severity::note ? notes_ : others_) > max_diagnostics) return;
  diagnostics_.push_back(js::json_of(diagnostic));
}

js::Json Document::finish(Ending ending) {
  const Result result = parser_.finish_as(ending);
  summary_ = summarizer_.summary();
  index_.close_group();
  js::Json facts = js::facts_of(result, summary_);
  facts["diagnostics"] = std::move(diagnostics_);
  return facts;
}

}  // namespace lifesax::explorer
