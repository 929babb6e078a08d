#include "links.hpp"

#include <algorithm>

namespace lifesax::explorer {
namespace {

Link link_to(const Strip& strip, std::uint64_t cell) {
  const std::int64_t x = advanced(strip.x, cell);
  if (strip.is_run)
    return {x,           strip.y,          strip.x,    strip.right(), strip.offset,
            strip.bytes, strip.state != 0, strip.state};
  const auto offset = static_cast<std::uint32_t>(strip.offset + cell);
  return {x, strip.y, x, x, offset, 1, (strip.cells >> cell & 1) != 0};
}

// The strip meets the area. Gives a dead cell only if it has no live one there.
Link nearest_link(const Strip& strip, const Area& area) {
  const std::int64_t left = std::max(strip.x, area.left);
  const std::int64_t right = std::min(strip.right(), area.right);
  const std::uint64_t middle = distance(strip.x, std::clamp(middle_of(area).x, left, right));
  for (std::uint64_t step = 0; !strip.is_run && step < strip.bytes; ++step) {
    for (const std::uint64_t cell : {middle - step, middle + step}) {
      const bool is_inside = cell >= distance(strip.x, left) && cell <= distance(strip.x, right);
      if (is_inside && (strip.cells >> cell & 1) != 0) return link_to(strip, cell);
    }
  }
  return link_to(strip, middle);
}

// Gives the first group that may have this byte. One byte's strips may lie in two.
auto group_before(const Index& index, std::uint32_t offset) {
  const std::vector<Group>& groups = index.groups();
  const auto group = std::partition_point(groups.begin(), groups.end(),
                                          [&](const Group& one) { return one.offset < offset; });
  return group == groups.begin() ? group : group - 1;
}

// Visits the strips that have any of these bytes.
template <class Visit>
void visit_bytes(Index& index, std::uint32_t offset, std::uint32_t end, Visit visit) {
  for (auto group = group_before(index, offset);
       group != index.groups().end() && group->offset < end; ++group) {
    for (const Strip& strip : index.unpack(*group)) {
      if (strip.offset < end && offset < strip.offset + strip.bytes) visit(strip);
    }
  }
}

}  // namespace

std::optional<Link> link_in(Index& index, const Area& area) {
  const Point middle = middle_of(area);
  std::optional<Link> best;
  // How far the best is, if it is alive.
  double reach = std::numeric_limits<double>::infinity();
  const auto could_be_nearer = [&](const Area& part) {
    return part.meets(area) && apart(middle, {std::clamp(middle.x, part.left, part.right),
                                              std::clamp(middle.y, part.top, part.bottom)}) < reach;
  };
  for (const Group& group : index.groups()) {
    if (!could_be_nearer(group.area)) continue;
    for (const Strip& strip : index.unpack(group)) {
      if (!could_be_nearer({strip.x, strip.y, strip.right(), strip.y})) continue;
      const Link link = nearest_link(strip, area);
      const double away = apart(middle, {link.x, link.y});
      if (link.alive && away < reach) reach = away;
      if (!best || (link.alive && away == reach)) best = link;
    }
  }
  return best;
}

std::optional<Link> link_at(Index& index, std::uint32_t offset) {
  std::optional<Link> link;
  visit_bytes(index, offset, offset + 1, [&](const Strip& strip) {
    if (!link) link = link_to(strip, strip.is_run ? 0 : offset - strip.offset);
  });
  return link;
}

std::optional<Link> link_near(Index& index, std::uint32_t offset) {
  std::optional<Link> before;
  for (auto group = group_before(index, offset); group != index.groups().end(); ++group) {
    for (const Strip& strip : index.unpack(*group)) {
      if (strip.offset <= offset) {
        before = link_to(strip, distance(strip.x, strip.right()));
      } else {
        const bool is_before_nearer =
            before && offset + 1 + offset <= strip.offset + before->offset + before->bytes;
        return is_before_nearer ? before : link_to(strip, 0);
      }
    }
  }
  return before;
}

std::vector<Area> other_cells_of(Index& index, const Link& link) {
  std::vector<Area> others;
  visit_bytes(index, link.offset, link.offset + 1, [&](const Strip& strip) {
    if (strip.is_run && (strip.x != link.left || strip.y != link.y))
      others.push_back({strip.x, strip.y, strip.right(), strip.y});
  });
  return others;
}

std::vector<std::uint8_t> live_bytes(Index& index, std::uint32_t offset, std::uint32_t size) {
  std::vector<std::uint8_t> live(size);
  visit_bytes(index, offset, offset + size, [&](const Strip& strip) {
    const std::uint32_t end = std::min(offset + size, strip.offset + strip.bytes);
    for (std::uint32_t at = std::max(offset, strip.offset); at < end; ++at) {
      live[at - offset] = link_to(strip, strip.is_run ? 0 : at - strip.offset).alive ? 1 : 0;
    }
  });
  return live;
}

}  // namespace lifesax::explorer
