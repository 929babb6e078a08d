#include "json.hpp"

namespace lifesax::explorer {
namespace {

Json json_of_grid(const std::optional<BoundedGrid>& grid) {
  if (!grid) return nullptr;
  return {{"topology", std::string{grid->topology}},
          {"width", std::to_string(grid->width)},
          {"height", std::to_string(grid->height)}};
}

}  // namespace

void answer_json(const Json& json) {
  js::answer(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json json_of(const Diagnostic& diagnostic) {
  constexpr std::size_t most_edits_shown = 8;
  Json edits = Json::array();
  for (const auto& [offset, length, text] : diagnostic.fix.edits) {
    if (edits.size() == most_edits_shown) break;
    edits.push_back({{"offset", offset}, {"length", length}, {"text", text}});
  }
  return {{"code", name(diagnostic.code)},
          {"severity", name(diagnostic.severity)},
          {"offset", diagnostic.span.offset},
          {"length", diagnostic.span.length},
          {"line", diagnostic.span.line},
          {"column", diagnostic.column},
          {"message", diagnostic.text()},
          {"edits", edits},
          {"editCount", diagnostic.fix.edits.size()},
          {"isSafe", diagnostic.fix.safe}};
}

Json json_of(const Box& box) {
  return {{"left", std::to_string(box.left)},
          {"top", std::to_string(box.top)},
          {"right", std::to_string(box.right)},
          {"bottom", std::to_string(box.bottom)}};
}

Json facts_of(const Result& result, const Summary& summary) {
  const auto masks = summary.rule_masks;
  const RuleDescription rule = describe_rule(summary.rule);
  return {{"format", result.format ? name(*result.format) : ""},
          {"status", name(result.status)},
          {"notes", result.notes},
          {"damage", result.damage},
          {"version", summary.version},
          {"name", summary.name},
          {"author", summary.author},
          {"description", summary.description},
          {"textCut", summary.text_cut},
          {"rule", summary.rule},
          {"ruleFamily", name(rule.family)},
          {"neighbours", rule.neighbours},
          {"masks", masks ? Json{{"birth", masks->birth}, {"survival", masks->survival}} : Json{}},
          {"grid", json_of_grid(summary.grid)},
          {"generation", summary.generation},
          {"population", std::to_string(summary.population)},
          {"exact", summary.population_exact},
          {"box", summary.box ? json_of(*summary.box) : Json{}},
          {"density", summary.density},
          {"blocks", summary.blocks}};
}

}  // namespace lifesax::explorer
