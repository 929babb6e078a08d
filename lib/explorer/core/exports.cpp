// What the page's worker calls: see page/core.js. Each file gets its own instance of the module.
#include "catalogue.hpp"
#include "conversion.hpp"
#include "document.hpp"
#include "mender.hpp"

#include <algorithm>

// The worker gives this. It tells the page that a long piece of work is still going on.
extern "C" void show_life();

namespace lifesax::explorer {
namespace {

using js::answer;

// An instance has one of these.
struct Work {
  template <class Step>
  auto apply(Step step) {
    if (mender) return step(*mender);
    return conversion ? step(*conversion) : catalogue ? step(*catalogue) : step(*document);
  }

  std::optional<Catalogue> catalogue;
  std::optional<Document> document;
  std::optional<Conversion> conversion;
  std::optional<Mender> mender;
};

Work& work() {
  static Work only;
  return only;
}

Document& document() { return *work().document; }

// The page's number for a format is one more than its enumerator, with 0 to detect it.
std::optional<Format> format_of(int number) {
  return number == 0 ? std::nullopt : std::optional{static_cast<Format>(number - 1)};
}

Json json_of_node(const Node& node) {
  return {{"number", node.number},
          {"level", node.level},
          {"isLeaf", node.is_leaf},
          {"offset", node.span.offset},
          {"bytes", node.span.length}};
}

void answer_link(const std::optional<Link>& link) {
  if (!link) return answer_json(nullptr);
  Json chain = Json::array();
  for (const Node& node : link->chain) chain.push_back(json_of_node(node));
  Json others = Json::array();
  for (const auto [left, top, right, bottom] : link->others)
    others.push_back(json_of(Box{left, top, right, bottom}));
  answer_json({{"x", std::to_string(link->x)},
               {"y", std::to_string(link->y)},
               {"left", std::to_string(link->left)},
               {"right", std::to_string(link->right)},
               {"offset", link->offset},
               {"bytes", link->bytes},
               {"alive", link->alive},
               {"state", link->state},
               {"chain", chain},
               {"others", others}});
}

std::int64_t last_of(std::int64_t first, std::uint64_t size) {
  return advanced(first, std::min(size - 1, distance(first, whole_plane.right)));
}

}  // namespace

extern "C" {

void LIFESAX_EXPORT(start)(int format, std::uint32_t nth) {
  work().document.emplace(format_of(format), nth);
}

void LIFESAX_EXPORT(startListing)() { work().catalogue.emplace(); }

void LIFESAX_EXPORT(startSaving)(int from, std::uint32_t nth, int to, std::int64_t left,
                                 std::int64_t top, std::int64_t right, std::int64_t bottom) {
  work().conversion.emplace(format_of(from), nth, *format_of(to), Box{left, top, right, bottom},
                            show_life);
}

void LIFESAX_EXPORT(startMending)(int format, bool each, bool guesses) {
  work().mender.emplace(
      Options{.format = format_of(format), .each = each, .checks_rule_spelling = true},
      guesses ? mend::Guesses::applied : mend::Guesses::left, show_life);
}

bool LIFESAX_EXPORT(feed)() {
  return work().apply([](auto& reader) { return reader.feed(js::shared_text()); });
}

void LIFESAX_EXPORT(finish)(int ending) {
  answer_json(
      work().apply([&](auto& reader) { return reader.finish(static_cast<Ending>(ending)); }));
}

void LIFESAX_EXPORT(entries)() { answer(work().catalogue->entries); }
void LIFESAX_EXPORT(names)() { answer(work().catalogue->names); }

void LIFESAX_EXPORT(saved)() {
  answer(work().mender ? work().mender->output() : work().conversion->output());
}

// Seven 64-bit numbers a block: offset, x, y, width, height, cells, and whether its place is a
// guess.
void LIFESAX_EXPORT(table)() {
  std::vector<std::uint64_t> words;
  words.reserve(7 * document().blocks().size());
  for (const BlockSummary& block : document().blocks()) {
    words.insert(words.end(),
                 {block.span.offset, distance(0, block.origin.x), distance(0, block.origin.y),
                  block.width, block.height, block.cells, block.guessed ? 1U : 0U});
  }
  answer(words);
}

// Each pixel's opacity, and then, if there are states, each pixel's state.
void LIFESAX_EXPORT(picture)(std::int64_t left, std::int64_t top, std::int64_t right,
                             std::int64_t bottom, unsigned shift) {
  auto [pixels, states] = document().picture({left, top, right, bottom}, shift);
  pixels.insert(pixels.end(), states.begin(), states.end());
  js::shared_bytes() = std::move(pixels);
}

// The places in the table of the blocks that meet an area.
void LIFESAX_EXPORT(blocksIn)(std::int64_t left, std::int64_t top, std::int64_t right,
                              std::int64_t bottom) {
  std::vector<std::uint32_t> found;
  std::uint32_t place = 0;
  for (const BlockSummary& block : document().blocks()) {
    const auto [x, y] = block.origin;
    const Area drawn{x, y, last_of(x, block.width), last_of(y, block.height)};
    if (block.width != 0 && drawn.meets({left, top, right, bottom})) found.push_back(place);
    ++place;
  }
  answer(found);
}

void LIFESAX_EXPORT(linkIn)(std::int64_t left, std::int64_t top, std::int64_t right,
                            std::int64_t bottom) {
  answer_link(document().link_in({left, top, right, bottom}));
}

void LIFESAX_EXPORT(linkAt)(std::uint32_t offset, std::int64_t left, std::int64_t top,
                            std::int64_t right, std::int64_t bottom) {
  answer_link(document().link_at(offset, {left, top, right, bottom}));
}

void LIFESAX_EXPORT(linkNear)(std::uint32_t offset) { answer_link(document().link_near(offset)); }

void LIFESAX_EXPORT(nodeAt)(std::uint32_t offset) {
  const std::optional<Node> node = document().squares().node_at(offset);
  answer_json(node ? json_of_node(*node) : Json{});
}

// Four 64-bit numbers a place: its sides.
void LIFESAX_EXPORT(uses)(std::uint32_t number, std::size_t most, std::int64_t left,
                          std::int64_t top, std::int64_t right, std::int64_t bottom) {
  answer(document().squares().uses(number, {left, top, right, bottom}, most));
}

void LIFESAX_EXPORT(liveBytes)(std::uint32_t offset, std::uint32_t size) {
  js::shared_bytes() = live_bytes(document().index(), offset, size);
}

}  // extern "C"
}  // namespace lifesax::explorer
