// The summary and the raster, as C sees them.
#include "capi/handle.hpp"

#include <utility>

namespace lifesax::capi {

SummaryForC::SummaryForC(Summary summary) : source{std::move(summary)} {
  for (const std::string& line : source.description) description += line + '\n';
  table.reserve(source.block_table.size());
  for (const BlockSummary& block : std::exchange(source.block_table, {}))
    table.push_back(to_c(block));
  const Box box = source.box.value_or(Box{});
  const Rule::Masks masks = source.rule_masks.value_or(Rule::Masks{});
  view = {.version = to_c(source.version),
          .name = to_c(source.name),
          .author = to_c(source.author),
          .description = to_c(description),
          .rule = to_c(source.rule),
          .population = source.population,
          .top_left = {box.left, box.top},
          .bottom_right = {box.right, box.bottom},
          .width = source.width,
          .height = source.height,
          .density = source.density,
          .blocks = source.blocks,
          .block_table = table.data(),
          .block_table_size = table.size(),
          .population_exact = source.population_exact,
          .saturated = source.saturated,
          .text_cut = source.text_cut,
          .has_masks = source.rule_masks.has_value(),
          .birth = masks.birth,
          .survival = masks.survival,
          .generation = to_c(source.generation),
          .grid = to_c(source.grid),
          .rule_definition = to_c(source.rule_definition),
          .fingerprint = to_c(source.fingerprint),
          .shape = to_c(source.shape),
          .grid_shift = to_c(source.grid_shift.value_or(Point{})),
          .live_population = source.live_population};
}

RasterForC::RasterForC(const Raster& raster)
    : view{to_c(raster.origin()), raster.scale(), raster.width(), raster.height(), nullptr} {
  counts.reserve(std::size_t{view.width} * view.height);
  for (std::uint32_t row = 0; row < view.height; ++row) {
    for (std::uint32_t column = 0; column < view.width; ++column) {
      counts.push_back(raster.count(column, row));
    }
  }
  view.counts = counts.data();
}

}  // namespace lifesax::capi

lifesax_error lifesax_get_summary(lifesax_parser* parser, const lifesax_summary** summary) {
  if (summary != nullptr) *summary = nullptr;
  if (parser == nullptr || summary == nullptr || !parser->summarizer) return LIFESAX_ERROR_ARGUMENT;
  const auto sum_up = [&] {
    *summary =
        &parser->summary_for_c
             .emplace(parser->reader ? parser->reader->summary() : parser->summarizer->summary())
             .view;
  };
  // A pattern's summary is gone once the next has started, so it may be asked for at its end.
  if (parser->options.each && !parser->reader && parser->callbacks.is_at_end())
    return lifesax::capi::Guard{}.run(sum_up);
  return parser->guarded(sum_up);
}

lifesax_error lifesax_get_raster(lifesax_parser* parser, const lifesax_raster** raster) {
  if (raster != nullptr) *raster = nullptr;
  if (parser == nullptr || raster == nullptr || !parser->raster) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] { *raster = &parser->raster_for_c.emplace(*parser->raster).view; });
}
