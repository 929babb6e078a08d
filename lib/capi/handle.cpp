// Making, feeding and freeing a parser from C.
#include "capi/handle.hpp"

#include "base/motion.hpp"

#include <algorithm>

namespace lifesax::capi {
namespace {

template <class Narrow>
Narrow clamped(std::uint64_t value) {
  return static_cast<Narrow>(std::min<std::uint64_t>(value, std::numeric_limits<Narrow>::max()));
}

Transform transform_from(const lifesax_options& wanted) {
  static_assert(LIFESAX_FLIP_Y == static_cast<int>(Flip::y));
  if (wanted.flip < 0 || wanted.flip > LIFESAX_FLIP_Y) throw std::invalid_argument{"no such flip"};
  Transform transform{wanted.live_only != 0,
                      static_cast<Flip>(wanted.flip),
                      wanted.turn,
                      {wanted.move.x, wanted.move.y},
                      wanted.to_origin != 0};
  if (wanted.max_tree_cells != 0) transform.max_runs = wanted.max_tree_cells;
  // This refuses a bad angle now, and not at the first byte.
  base::Orientation::of(transform.flip, transform.turn);
  return transform;
}

}  // namespace
}  // namespace lifesax::capi

namespace capi = lifesax::capi;

lifesax_parser::lifesax_parser(const lifesax_callbacks& table, void* user,
                               const lifesax_options& wanted)
    : callbacks{table, user},
      tee{callbacks},
      transform{capi::transform_from(wanted)},
      options{.format = capi::format_from(wanted.format)} {
  if (wanted.max_bytes != 0) options.max_bytes = wanted.max_bytes;
  if (wanted.max_tree_cells != 0) options.max_tree_cells = wanted.max_tree_cells;
  if (wanted.max_nodes != 0) options.max_nodes = wanted.max_nodes;
  options.nth = wanted.nth;
  options.each = wanted.each != 0 && wanted.nth == 0;
  if (options.each && wanted.raster_side != 0)
    throw std::invalid_argument{"one raster cannot hold many patterns"};
  if (wanted.summarize != 0) {
    lifesax::SummaryOptions limits{.max_blocks = capi::clamped<std::size_t>(wanted.max_blocks),
                                   .max_diagnostics = 0,
                                   .fingerprint = wanted.fingerprint != 0,
                                   .shape = wanted.shape != 0};
    if (wanted.max_memory != 0) limits.max_memory = wanted.max_memory;
    tee.add(summarizer.emplace(summary_options = limits));
  }
  if (wanted.raster_side != 0) {
    tee.add(raster.emplace(capi::clamped<std::uint32_t>(wanted.raster_side)));
  }
}

lifesax_error lifesax_parser_new(const lifesax_callbacks* callbacks, void* user,
                                 const lifesax_options* options, lifesax_parser** parser) {
  if (parser == nullptr) return LIFESAX_ERROR_ARGUMENT;
  *parser = nullptr;
  const auto table = capi::widened(callbacks);
  const auto wanted = capi::widened(options);
  if (!table || !wanted || (wanted->format != 0 && !capi::format_from(wanted->format))) {
    return LIFESAX_ERROR_ARGUMENT;
  }
  try {
    *parser = new lifesax_parser{*table, user, *wanted};
    return LIFESAX_OK;
  } catch (const std::bad_alloc&) {
    return LIFESAX_ERROR_MEMORY;
  } catch (const std::invalid_argument&) {
    return LIFESAX_ERROR_ARGUMENT;
  }
}

void lifesax_parser_free(lifesax_parser* parser) { delete parser; }

lifesax_error lifesax_feed(lifesax_parser* parser, const void* bytes, size_t size) {
  if (parser == nullptr || (bytes == nullptr && size != 0) || parser->feed_inflating ||
      parser->pull)
    return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    parser->started = true;
    if (parser->has_read_file) return;
    parser->set_result(parser->plain_parser().feed({static_cast<const char*>(bytes), size}));
  });
}

lifesax_error lifesax_finish(lifesax_parser* parser) {
  return lifesax_finish_as(parser, LIFESAX_ENDING_COMPLETE);
}

lifesax_error lifesax_finish_as(lifesax_parser* parser, int ending) {
  static_assert(LIFESAX_ENDING_TRAILING_BYTES == static_cast<int>(lifesax::Ending::trailing_bytes));
  if (parser == nullptr || ending < 0 || ending > LIFESAX_ENDING_TRAILING_BYTES || parser->pull)
    return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    parser->started = true;
    if (parser->has_read_file) return;
    parser->set_result(parser->finish_inflating ? parser->finish_inflating()
                                                : parser->plain_parser().finish_as(
                                                      static_cast<lifesax::Ending>(ending)));
  });
}

const lifesax_result* lifesax_get_result(const lifesax_parser* parser) {
  return parser == nullptr ? nullptr : &parser->result;
}

const char* lifesax_format_name(int format) {
  const auto known = capi::format_from(format);
  return known ? name(*known).data() : "none";
}

const char* lifesax_library_version() { return lifesax::library_version().data(); }
