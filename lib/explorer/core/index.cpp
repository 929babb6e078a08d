#include "index.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace lifesax::explorer {
namespace {

constexpr std::size_t group_size = 256;
constexpr std::size_t max_packed_strip = 41;
constexpr std::uint64_t max_live = std::uint64_t{1} << 40;

void put(std::uint8_t*& out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) *out++ = static_cast<std::uint8_t>(value | 0x80);
  *out++ = static_cast<std::uint8_t>(value);
}

std::uint64_t take(const std::uint8_t*& in) {
  std::uint64_t value = *in & 0x7FU;
  for (unsigned shift = 7; *in++ >= 0x80; shift += 7) value |= std::uint64_t{*in & 0x7FU} << shift;
  return value;
}

// Small steps in either direction become small numbers.
std::uint64_t folded(std::uint64_t step) { return step << 1 ^ -(step >> 63); }
std::uint64_t unfolded(std::uint64_t value) { return value >> 1 ^ -(value & 1); }

}  // namespace

void Index::add(const Row& row) {
  // Cells past the edge of the plane have no place to be drawn.
  const std::uint64_t room = distance(row.origin.x, std::numeric_limits<std::int64_t>::max());
  const std::uint64_t width = room < row.text.size() ? room + 1 : row.text.size();
  for (std::size_t first = 0; first < width; first += 64) {
    add({.x = advanced(row.origin.x, first),
         .y = row.origin.y,
         .offset = static_cast<std::uint32_t>(row.span.offset + first),
         .bytes = static_cast<std::uint32_t>(std::min<std::uint64_t>(width - first, 64)),
         .cells = row.cells[first / 64]});
  }
}

void Index::add(const Run& run) {
  add({.x = run.origin.x,
       .y = run.origin.y,
       .offset = static_cast<std::uint32_t>(run.span.offset),
       .bytes = static_cast<std::uint32_t>(run.span.length),
       .cells = run.length,
       .is_run = true,
       .state = run.state});
}

void Index::add_as_row(const Run& run) {
  for (std::uint64_t first = 0; first < run.length; first += 64) {
    const auto size = static_cast<std::uint32_t>(std::min<std::uint64_t>(run.length - first, 64));
    add({.x = advanced(run.origin.x, first),
         .y = run.origin.y,
         .offset = static_cast<std::uint32_t>(run.span.offset + first),
         .bytes = size,
         .cells = run.state == 0 ? 0 : ~std::uint64_t{0} >> (64 - size)});
  }
}

void Index::add(const Strip& strip) {
  strips_.push_back(strip);
  if (strips_.size() == group_size) close_group();
}

void Index::close_group() {
  if (strips_.empty()) return;
  Area area;
  std::uint64_t live = 0;
  std::uint8_t state = 1;
  // NOLINTNEXTLINE(*-member-init): only what is written is read
  std::array<std::uint8_t, group_size * max_packed_strip> packed;
  std::uint8_t* out = packed.data();
  Strip last;
  for (const Strip& strip : strips_) {
    area = {std::min(area.left, strip.x), std::min(area.top, strip.y),
            std::max(area.right, strip.right()), std::max(area.bottom, strip.y)};
    const std::uint64_t cells = strip.is_run ? std::min(strip.cells, max_live)
                                             : static_cast<unsigned>(std::popcount(strip.cells));
    if (strip.state != 0 && cells != 0) {
      state = live == 0 || state == strip.state ? strip.state : 0;
      live += cells;
    }
    put(out, folded(distance(last.x, strip.x)));
    put(out, folded(distance(last.y, strip.y)));
    put(out, strip.offset - last.offset);
    put(out, strip.bytes << 2 | (strip.state != 1 ? 2 : 0) | (strip.is_run ? 1 : 0));
    if (strip.state != 1) *out++ = strip.state;
    put(out, strip.cells);
    last = strip;
  }
  groups_.push_back({.area = area,
                     .live = std::min(live, max_live),
                     .offset = strips_.front().offset,
                     .size = static_cast<std::uint32_t>(strips_.size()),
                     .state = state,
                     .packed = {packed.data(), out}});
  strips_.clear();
}

const std::vector<Strip>& Index::unpack(const Group& group) {
  strips_.resize(group.size);
  const std::uint8_t* in = group.packed.data();
  Strip next;
  for (Strip& strip : strips_) {
    next.x = advanced(next.x, unfolded(take(in)));
    next.y = advanced(next.y, unfolded(take(in)));
    next.offset += static_cast<std::uint32_t>(take(in));
    const auto shape = static_cast<std::uint32_t>(take(in));
    next.bytes = shape >> 2;
    next.state = (shape & 2) != 0 ? *in++ : 1;
    next.is_run = (shape & 1) != 0;
    next.cells = take(in);
    strip = next;
  }
  return strips_;
}

}  // namespace lifesax::explorer
