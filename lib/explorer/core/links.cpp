#include "links.hpp"

#include <algorithm>
#include <bit>

namespace lifesax::explorer {
namespace {

Link link_to(const Strip& strip, std::uint64_t cell) {
  const std::int64_t x = advanced(strip.x, cell);
  if (strip.is_run) return {x, strip.y, strip.x, strip.right(), strip.offset, strip.bytes, true};
  const auto offset = static_cast<std::uint32_t>(strip.offset + cell);
  return {x, strip.y, x, x, offset, 1, (strip.cells >> cell & 1) != 0};
}

// The strip meets the area.
Link best_link(const Strip& strip, const Area& area) {
  const std::uint64_t first = distance(strip.x, std::max(strip.x, area.left));
  if (!strip.is_run && strip.cells >> first != 0) {
    const Link live =
        link_to(strip, first + static_cast<unsigned>(std::countr_zero(strip.cells >> first)));
    if (live.x <= area.right) return live;
  }
  return link_to(strip, first);
}

// Visits the strips that have any of these bytes.
template <class Visit>
void visit_bytes(Index& index, std::uint32_t offset, std::uint32_t end, Visit visit) {
  const std::vector<Group>& groups = index.groups();
  auto group = std::partition_point(groups.begin(), groups.end(),
                                    [&](const Group& one) { return one.offset <= offset; });
  if (group != groups.begin()) --group;
  for (; group != groups.end() && group->offset < end; ++group) {
    for (const Strip& strip : index.unpack(*group)) {
      if (strip.offset < end && offset < strip.offset + strip.bytes) visit(strip);
    }
  }
}

}  // namespace

std::optional<Link> link_in(Index& index, const Area& area) {
  std::optional<Link> dead;
  for (const Group& group : index.groups()) {
    if (!group.area.meets(area)) continue;
    for (const Strip& strip : index.unpack(group)) {
      if (!area.meets({strip.x, strip.y, strip.right(), strip.y})) continue;
      const Link link = best_link(strip, area);
      if (link.alive) return link;
      if (!dead) dead = link;
    }
  }
  return dead;
}

std::optional<Link> link_at(Index& index, std::uint32_t offset) {
  std::optional<Link> link;
  visit_bytes(index, offset, offset + 1, [&](const Strip& strip) {
    link = link_to(strip, strip.is_run ? 0 : offset - strip.offset);
  });
  return link;
}

std::vector<std::uint8_t> live_bytes(Index& index, std::uint32_t offset, std::uint32_t size) {
  std::vector<std::uint8_t> live(size);
  visit_bytes(index, offset, offset + size, [&](const Strip& strip) {
    const std::uint32_t end = std::min(offset + size, strip.offset + strip.bytes);
    for (std::uint32_t at = std::max(offset, strip.offset); at < end; ++at) {
      live[at - offset] = strip.is_run ? 1 : strip.cells >> (at - strip.offset) & 1;
    }
  });
  return live;
}

}  // namespace lifesax::explorer
