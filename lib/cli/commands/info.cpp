// lifesax info
#include "cli/input/input.hpp"
#include "cli/output/json.hpp"
#include "cli/output/output.hpp"
#include "cli/output/report.hpp"
#include "cli/output/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace lifesax::cli {
namespace {

constexpr std::size_t max_table = 100'000;

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json json_of(const std::vector<BlockSummary>& table) {
  Json rows = Json::array();
  for (const BlockSummary& block : table) {
    rows.push_back({{"offset", block.span.offset},
                    {"line", block.span.line},
                    {"x", block.origin.x},
                    {"y", block.origin.y},
                    {"width", block.width},
                    {"height", block.height},
                    {"cells", block.cells},
                    {"guessed", block.guessed}});
  }
  return rows;
}

Json json_of(const Request& request, const std::string& file, const Result& result,
             const Summary& summary) {
  Json object = json_head(file, result);
  object["version"] = text_or_null(summary.version);
  object["name"] = text_or_null(summary.name);
  object["author"] = text_or_null(summary.author);
  object["description"] = summary.description;
  if (summary.text_cut) object["text_cut"] = true;
  object["rule"] = text_or_null(summary.rule);
  object["blocks"] = summary.blocks;
  object["population"] = summary.population;
  object["population_exact"] = summary.population_exact;
  if (summary.saturated) object["saturated"] = true;
  object["box"] = nullptr;
  object["density"] = nullptr;
  if (const auto& box = summary.box) {
    object["box"] = {
        {"left", box->left}, {"top", box->top}, {"right", box->right}, {"bottom", box->bottom}};
    object["density"] = Json::parse(fmt::format("{:#.4g}", summary.density));
  }
  add_diagnostics(object, result, summary.diagnostics);
  if (request.blocks) {
    object["block_table"] = json_of(summary.block_table);
    if (summary.blocks > summary.block_table.size()) object["block_table_cut"] = true;
  }
  object["generation"] = text_or_null(summary.generation);
  object["grid"] = cli::json_of(summary.grid);
  if (!summary.rule_definition.empty()) object["rule_definition"] = summary.rule_definition;
  if (request.fingerprint) {
    object["fingerprint"] =
        text_or_null(result.status == Status::unsupported ? "" : summary.fingerprint);
  }
  if (const auto shift = summary.grid_shift)
    object["grid_shift"] = {{"x", shift->x}, {"y", shift->y}};
  const RuleDescription rule = describe_rule(summary.rule);
  object["rule_canonical"] = text_or_null(rule.canonical);
  object["rule_states"] = rule.states ? Json(*rule.states) : Json();
  object["live_population"] = summary.live_population;
  return object;
}

std::string field(std::string_view label, std::string_view value) {
  return value.empty() ? "" : fmt::format("  {:<12} {}\n", label, printable(value));
}

std::string amount(std::uint64_t value, const Summary& summary) {
  const bool stuck = summary.saturated && value == std::numeric_limits<std::uint64_t>::max();
  return fmt::format("{}{}", stuck ? "at least " : "", value);
}

std::string figures(const Summary& summary) {
  const bool bound =
      !summary.population_exact && summary.population != std::numeric_limits<std::uint64_t>::max();
  std::string text = field(
      "population", bound ? fmt::format("at most {} (an exact count needs a higher --max-memory)",
                                        summary.population)
                          : amount(summary.population, summary));
  if (summary.live_population != summary.population)
    text += field("alive", amount(summary.live_population, summary) + " (the rest are marks)");
  if (const auto& box = summary.box) {
    text +=
        field("box", fmt::format("{} by {}, x {} to {}, y {} to {}", amount(summary.width, summary),
                                 amount(summary.height, summary), box->left, box->right, box->top,
                                 box->bottom));
    if (const auto shift = summary.grid_shift)
      text += field("on its grid", fmt::format("moved by {}, {}", shift->x, shift->y));
    text += field("density", fmt::format("{:.3g}%", summary.density * 100));
  }
  return text;
}

std::string description(const Summary& summary) {
  std::string text;
  for (const std::string& line : summary.description) {
    if (text.empty()) {
      text = field("description", line);
    } else {
      text += line.empty() ? "\n" : field("", line);
    }
  }
  return summary.text_cut ? text + field("", "(the rest of the text is not shown)") : text;
}

std::string table(const Summary& summary) {
  constexpr std::string_view row = "  {:>10} {:>10} {:>10} {:>7} {:>7} {:>8}{}\n";
  std::string text = '\n' + fmt::format(row, "offset", "x", "y", "width", "height", "cells", "");
  for (const BlockSummary& block : summary.block_table) {
    text += fmt::format(row, block.span.offset, block.origin.x, block.origin.y, block.width,
                        block.height, block.cells, block.guessed ? "  (position guessed)" : "");
  }
  if (const std::uint64_t more = summary.blocks - summary.block_table.size(); more != 0) {
    text += fmt::format("  {} more blocks not shown\n", more);
  }
  return text;
}

std::string text_of(const Request& request, const std::string& file, const Result& result,
                    const Summary& summary) {
  std::string text = takes_colour(STDOUT_FILENO) ? "\x1B[1m" + display_name(file) + "\x1B[0m\n"
                                                 : display_name(file) + '\n';
  text += field("format", result.format ? name(*result.format) : "");
  text += field("version", summary.version);
  text += field("status", name(result.status));
  text +=
      field("name", summary.name) + field("author", summary.author) + field("rule", summary.rule);
  if (!summary.rule_definition.empty()) text += field("", "(defined in the file)");
  text += field("generation", summary.generation);
  if (summary.blocks != 0) text += field("blocks", std::to_string(summary.blocks));
  text += figures(summary);
  if (request.fingerprint)
    text +=
        field("fingerprint", summary.fingerprint.empty() ? "none (it needs a higher --max-memory)"
                                                         : summary.fingerprint);
  text += description(summary);
  return request.blocks && summary.blocks != 0 ? text + table(summary) : text;
}

}  // namespace

Exit info(const Request& request, const Input& input) {
  const std::string& file = input.name;
  SummaryOptions options;
  options.max_memory = request.writing.max_memory;
  options.max_blocks = request.blocks ? max_table : 0;
  options.fingerprint = request.fingerprint;
  Report report{file, STDERR_FILENO};
  Reporting<Summarizer> sink{report, options};
  const Result result = read_input(request, input, sink);

  if (request.json) {
    print_json(json_of(request, file, result, sink.summary()));
  } else {
    if (result.status != Status::unsupported)
      standard_output() << text_of(request, file, result, sink.summary());
    tell(report.text());
  }
  return exit_for(result);
}

}  // namespace lifesax::cli
