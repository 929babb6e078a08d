#include "document.hpp"

#include <array>
#include <cstdlib>

namespace lifesax::explorer {
namespace {

// Of notes and of damage, each.
constexpr std::size_t max_diagnostics = 10'000;
constexpr std::uint64_t max_blocks = 1'000'000;

// Only memory can run out. The page reports the trap.
void require(lifesax_error error) {
  if (error != LIFESAX_OK) std::abort();
}

std::string string_of(lifesax_text text) { return {text.data, text.size}; }

Json box_of(const lifesax_summary& summary) {
  if (summary.width == 0) return nullptr;
  return {{"left", std::to_string(summary.top_left.x)},
          {"top", std::to_string(summary.top_left.y)},
          {"right", std::to_string(summary.bottom_right.x)},
          {"bottom", std::to_string(summary.bottom_right.y)}};
}

}  // namespace

Document::Document(int format) {
  lifesax_callbacks callbacks{};
  callbacks.size = sizeof callbacks;
  callbacks.on_row = [](void* self, const lifesax_row* row) {
    static_cast<Document*>(self)->index_.add(*row);
    return 0;
  };
  callbacks.on_run = [](void* self, const lifesax_run* run) {
    static_cast<Document*>(self)->index_.add(*run);
    return 0;
  };
  callbacks.on_diagnostic = [](void* self, const lifesax_diagnostic* diagnostic) {
    static_cast<Document*>(self)->keep(*diagnostic);
    return 0;
  };
  lifesax_options options{};
  options.size = sizeof options;
  options.format = format;
  options.summarize = 1;
  options.max_blocks = max_blocks;

  lifesax_parser* parser = nullptr;
  require(lifesax_parser_new(&callbacks, this, &options, &parser));
  parser_.reset(parser);
}

void Document::feed(std::string_view bytes) {
  require(lifesax_feed(parser_.get(), bytes.data(), bytes.size()));
}

void Document::keep(const lifesax_diagnostic& diagnostic) {
  if (++(diagnostic.severity == LIFESAX_SEVERITY_NOTE ? notes_ : others_) > max_diagnostics) return;
  constexpr std::array severities{"note", "damage", "fatal"};
  diagnostics_.push_back({{"code", diagnostic.code},
                          {"severity", severities[static_cast<std::size_t>(diagnostic.severity)]},
                          {"offset", diagnostic.span.offset},
                          {"length", diagnostic.span.length},
                          {"line", diagnostic.span.line},
                          {"column", diagnostic.column},
                          {"message", diagnostic.message}});
}

Json Document::finish() {
  require(lifesax_finish(parser_.get()));
  require(lifesax_get_summary(parser_.get(), &summary_));
  index_.close_group();
  const lifesax_result& result = *lifesax_get_result(parser_.get());
  const lifesax_summary& summary = *summary_;
  const Json masks{{"birth", summary.birth}, {"survival", summary.survival}};
  return {{"format", lifesax_format_name(result.format)},
          {"notes", result.notes},
          {"damage", result.damage},
          {"diagnostics", std::move(diagnostics_)},
          {"version", string_of(summary.version)},
          {"name", string_of(summary.name)},
          {"author", string_of(summary.author)},
          {"description", string_of(summary.description)},
          {"textCut", summary.text_cut != 0},
          {"rule", string_of(summary.rule)},
          {"masks", summary.has_masks != 0 ? masks : Json{}},
          {"population", std::to_string(summary.population)},
          {"exact", summary.population_exact != 0},
          {"box", box_of(summary)},
          {"density", summary.density},
          {"blocks", summary.blocks}};
}

}  // namespace lifesax::explorer
