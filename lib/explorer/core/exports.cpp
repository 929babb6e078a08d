// What the page's worker calls: see page/core.js. Each file gets its own instance of the module.
// A function that answers leaves its answer in one buffer, until the next call.
#include "document.hpp"
#include "links.hpp"
#include "shading.hpp"

#include <algorithm>
#include <span>

#ifdef __wasm__
#define LIFESAX_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define LIFESAX_EXPORT(name) name
#endif

namespace lifesax::explorer {
namespace {

struct State {
  std::optional<Document> document;
  std::vector<std::uint8_t> buffer;
};

State& state() {
  static State only;
  return only;
}

template <class Items>
void answer(const Items& items) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(items.data());
  state().buffer.assign(bytes, bytes + items.size() * sizeof items[0]);
}

void answer_json(const Json& json) {
  answer(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void answer_link(const std::optional<Link>& link) {
  if (!link) return answer_json(nullptr);
  answer_json({{"x", std::to_string(link->x)},
               {"y", std::to_string(link->y)},
               {"left", std::to_string(link->left)},
               {"right", std::to_string(link->right)},
               {"offset", link->offset},
               {"bytes", link->bytes},
               {"alive", link->alive}});
}

std::span<const lifesax_block_summary> blocks() {
  const lifesax_summary& summary = *state().document->summary();
  return {summary.block_table, summary.block_table_size};
}

std::int64_t last_of(std::int64_t first, std::uint64_t size) {
  const std::uint64_t room = distance(first, std::numeric_limits<std::int64_t>::max());
  return advanced(first, std::min(size - 1, room));
}

}  // namespace

extern "C" {

std::size_t LIFESAX_EXPORT(size)() { return state().buffer.size(); }

std::uint8_t* LIFESAX_EXPORT(buffer)(std::size_t size) {
  state().buffer.resize(size);
  return state().buffer.data();
}

void LIFESAX_EXPORT(start)(int format) { state().document.emplace(format); }

void LIFESAX_EXPORT(feed)() {
  state().document->feed({reinterpret_cast<const char*>(state().buffer.data()), size()});
}

void LIFESAX_EXPORT(finish)() { answer_json(state().document->finish()); }

// Six 64-bit numbers a block: offset, x, y, width, height, cells.
void LIFESAX_EXPORT(table)() {
  std::vector<std::uint64_t> words;
  words.reserve(6 * blocks().size());
  for (const lifesax_block_summary& block : blocks()) {
    words.insert(words.end(),
                 {block.span.offset, distance(0, block.origin.x), distance(0, block.origin.y),
                  block.width, block.height, block.cells});
  }
  answer(words);
}

void LIFESAX_EXPORT(picture)(std::int64_t left, std::int64_t top, std::int64_t right,
                             std::int64_t bottom, unsigned shift) {
  state().buffer = shade(state().document->index(), {left, top, right, bottom}, shift);
}

// The places in the table of the blocks that meet an area.
void LIFESAX_EXPORT(blocksIn)(std::int64_t left, std::int64_t top, std::int64_t right,
                              std::int64_t bottom) {
  std::vector<std::uint32_t> found;
  std::uint32_t place = 0;
  for (const lifesax_block_summary& block : blocks()) {
    const auto [x, y] = block.origin;
    const Area drawn{x, y, last_of(x, block.width), last_of(y, block.height)};
    if (block.width != 0 && drawn.meets({left, top, right, bottom})) found.push_back(place);
    ++place;
  }
  answer(found);
}

void LIFESAX_EXPORT(linkIn)(std::int64_t left, std::int64_t top, std::int64_t right,
                            std::int64_t bottom) {
  answer_link(link_in(state().document->index(), {left, top, right, bottom}));
}

void LIFESAX_EXPORT(linkAt)(std::uint32_t offset) {
  answer_link(link_at(state().document->index(), offset));
}

void LIFESAX_EXPORT(liveBytes)(std::uint32_t offset, std::uint32_t size) {
  state().buffer = live_bytes(state().document->index(), offset, size);
}

}  // extern "C"
}  // namespace lifesax::explorer
