// Making, feeding and freeing a parser from C.
#include "capi/handle.hpp"

#include <algorithm>
#include <cstring>

namespace lifesax::capi {
namespace {

// An older caller's struct is shorter, and its missing members are 0. A newer caller's is longer,
// which is fine unless it asks for something that this version does not know.
template <class Struct>
std::optional<Struct> widened(const Struct* given) {
  Struct full{};
  if (given == nullptr) return full;
  const auto* const bytes = reinterpret_cast<const char*>(given);
  std::size_t size = 0;
  std::memcpy(&size, bytes, sizeof size);
  const std::size_t known = std::min(size, sizeof full);
  if (size == 0 || size % sizeof size != 0) return std::nullopt;
  if (std::any_of(bytes + known, bytes + size, [](char byte) { return byte != 0; }))
    return std::nullopt;
  std::memcpy(&full, bytes, known);
  return full;
}

std::optional<Format> format_from(int format) {
  if (format <= LIFESAX_FORMAT_NONE || format > std::ssize(all_formats())) return std::nullopt;
  return static_cast<Format>(format - 1);
}

template <class Narrow>
Narrow clamped(std::uint64_t value) {
  return static_cast<Narrow>(std::min<std::uint64_t>(value, std::numeric_limits<Narrow>::max()));
}

}  // namespace
}  // namespace lifesax::capi

namespace capi = lifesax::capi;

lifesax_parser::lifesax_parser(const lifesax_callbacks& table, void* user,
                               const lifesax_options& wanted)
    : callbacks{table, user}, tee{callbacks}, options{.format = capi::format_from(wanted.format)} {
  if (wanted.max_bytes != 0) options.max_bytes = wanted.max_bytes;
  if (wanted.max_tree_cells != 0) options.max_tree_cells = wanted.max_tree_cells;
  if (wanted.max_nodes != 0) options.max_nodes = wanted.max_nodes;
  if (wanted.summarize != 0) {
    lifesax::SummaryOptions limits{.max_blocks = capi::clamped<std::size_t>(wanted.max_blocks),
                                   .max_diagnostics = 0,
                                   .fingerprint = wanted.fingerprint != 0};
    if (wanted.max_memory != 0) limits.max_memory = wanted.max_memory;
    tee.add(summarizer.emplace(limits));
  }
  if (wanted.raster_side != 0) {
    tee.add(raster.emplace(capi::clamped<std::uint32_t>(wanted.raster_side)));
  }
  parser.emplace(sink(), options);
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
  if (parser == nullptr || (bytes == nullptr && size != 0)) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    parser->started = true;
    if (!parser->parser) return;
    parser->result = capi::to_c(parser->parser->feed({static_cast<const char*>(bytes), size}));
  });
}

lifesax_error lifesax_finish(lifesax_parser* parser) {
  if (parser == nullptr) return LIFESAX_ERROR_ARGUMENT;
  return parser->guarded([&] {
    parser->started = true;
    if (parser->parser) parser->result = capi::to_c(parser->parser->finish());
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
