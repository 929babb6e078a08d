// What the page's worker calls: see page/core.js. Each file gets its own instance of the module.
#include "document.hpp"
#include "links.hpp"
#include "shading.hpp"

#include <algorithm>

namespace lifesax::explorer {
namespace {

using js::answer;
using js::answer_json;

std::optional<Document>& document() {
  static std::optional<Document> only;
  return only;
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

std::int64_t last_of(std::int64_t first, std::uint64_t size) {
  const std::uint64_t room = distance(first, std::numeric_limits<std::int64_t>::max());
  return advanced(first, std::min(size - 1, room));
}

}  // namespace

extern "C" {

// The format is 0 to detect it, or else one more than its enumerator.
void LIFESAX_EXPORT(start)(int format) {
  document().emplace(format == 0 ? std::nullopt : std::optional{static_cast<Format>(format - 1)});
}

bool LIFESAX_EXPORT(feed)() { return document()->feed(js::shared_text()); }

void LIFESAX_EXPORT(finish)(int ending) {
  answer_json(document()->finish(static_cast<Ending>(ending)));
}

// Six 64-bit numbers a block: offset, x, y, width, height, cells.
void LIFESAX_EXPORT(table)() {
  std::vector<std::uint64_t> words;
  words.reserve(6 * document()->blocks().size());
  for (const BlockSummary& block : document()->blocks()) {
    words.insert(words.end(),
                 {block.span.offset, distance(0, block.origin.x), distance(0, block.origin.y),
                  block.width, block.height, block.cells});
  }
  answer(words);
}

void LIFESAX_EXPORT(picture)(std::int64_t left, std::int64_t top, std::int64_t right,
                             std::int64_t bottom, unsigned shift) {
  js::shared_bytes() =
      shade(document()->index(), document()->squares(), {left, top, right, bottom}, shift);
}

// The places in the table of the blocks that meet an area.
void LIFESAX_EXPORT(blocksIn)(std::int64_t left, std::int64_t top, std::int64_t right,
                              std::int64_t bottom) {
  std::vector<std::uint32_t> found;
  std::uint32_t place = 0;
  for (const BlockSummary& block : document()->blocks()) {
    const auto [x, y] = block.origin;
    const Area drawn{x, y, last_of(x, block.width), last_of(y, block.height)};
    if (block.width != 0 && drawn.meets({left, top, right, bottom})) found.push_back(place);
    ++place;
  }
  answer(found);
}

void LIFESAX_EXPORT(linkIn)(std::int64_t left, std::int64_t top, std::int64_t right,
                            std::int64_t bottom) {
  const auto leaf = document()->squares().any_in({left, top, right, bottom});
  if (!leaf) return answer_link(link_in(document()->index(), {left, top, right, bottom}));
  const auto [x, y] = leaf->first;
  answer_link(Link{x, y, x, x, static_cast<std::uint32_t>(leaf->second.offset),
                   static_cast<std::uint32_t>(leaf->second.length), true});
}

void LIFESAX_EXPORT(linkAt)(std::uint32_t offset) {
  answer_link(link_at(document()->index(), offset));
}

void LIFESAX_EXPORT(liveBytes)(std::uint32_t offset, std::uint32_t size) {
  js::shared_bytes() = live_bytes(document()->index(), offset, size);
}

}  // extern "C"
}  // namespace lifesax::explorer
