#include "sinks/tile_set.hpp"

namespace lifesax::sinks {
namespace {

std::uint64_t mix(std::uint64_t value) {
  value = (value ^ value >> 32) * 0x9E3779B97F4A7C15;
  return value ^ value >> 29;
}

}  // namespace

std::size_t TileSet::Hash::operator()(const Key& key) const {
  return static_cast<std::size_t>(
      mix(mix(static_cast<std::uint64_t>(key.x) ^ seed) + static_cast<std::uint64_t>(key.y)));
}

TileSet::TileSet(std::uint64_t max_memory)
    : room_{max_memory}, tiles_{0, Hash{mix(reinterpret_cast<std::uintptr_t>(this))}} {}

bool TileSet::spend(std::uint64_t bytes) {
  if (bytes > room_) return false;
  room_ -= bytes;
  return true;
}

[[gnu::noinline]] void TileSet::put_in_new_strip(std::uint32_t& strip, unsigned row,
                                                 std::uint64_t bits) {
  strip = strips_.make(*this);
  if (strip == 0) return drop(bits);
  strips_[strip][row % strip_rows] = bits;
}

// Each word of the row is shifted into the tiles that it falls on.
void TileSet::add(const Row& row) {
  const auto shift = static_cast<unsigned>(row.origin.x & 63);
  Key key = tile_of(row.origin);
  std::uint64_t carried = 0;
  for (const std::uint64_t word : row.cells) {
    if (const std::uint64_t bits = word << shift | carried; bits != 0) {
      add_word(key, row_in_tile(row.origin.y), bits);
    }
    carried = word >> 1 >> (63 - shift);
    ++key.x;
  }
  if (carried != 0) add_word(key, row_in_tile(row.origin.y), carried);
}

[[gnu::noinline]] void TileSet::add_across(std::int64_t x, std::int64_t y, std::uint64_t bits) {
  const auto shift = static_cast<unsigned>(x & 63);
  const Key key = tile_of({x, y});
  if (bits << shift != 0) add_word(key, row_in_tile(y), bits << shift);
  add_word({key.x + 1, key.y}, row_in_tile(y), bits >> (64 - shift));
}

[[gnu::noinline]] void TileSet::add_long(const Run& run) {
  // A run that cannot fit is dropped whole, so that 10^12 cells are refused at once.
  constexpr std::uint64_t cells_per_byte = 64 / sizeof(Strip);
  if (run.length > 64 && (dropped_ != 0 || run.length / cells_per_byte > room_)) {
    dropped_ += run.length;
    return;
  }
  for (std::uint64_t done = 0; done < run.length; done += 64) {
    const std::uint64_t count = std::min<std::uint64_t>(run.length - done, 64);
    add_bits(moved(run.origin.x, done), run.origin.y, max_size >> (64 - count));
  }
}

[[gnu::noinline]] void TileSet::add_to_map(Key key, unsigned row, std::uint64_t bits) {
  auto found = tiles_.find(key);
  const std::uint32_t before = found == tiles_.end() ? 0 : found->second;
  const bool lone = (before & lone_flag) != 0;
  if (lone && word(before, row) == bits) return;
  if (before == 0) {
    if (!make_room_for_tile()) return drop(bits);
    if ((bits & (bits - 1)) == 0) {
      tiles_.emplace(key, lone_flag | row << 6 | static_cast<unsigned>(std::countr_zero(bits)));
      ++lone_cells_;
      return;
    }
  }

  const std::uint32_t number = before == 0 || lone ? directories_.make(*this) : before;
  if (number == 0) return drop(bits);
  Directory& directory = directories_[number];
  if (before == 0) {
    tiles_.emplace(key, number);
  } else if (lone) {
    found->second = number;
    --lone_cells_;
    put(directory, lone_row(before), std::uint64_t{1} << (before & 63));
  }
  recent(key) = {key, &directory};
  put(directory, row, bits);
}

// A full map doubles. Paying for its old slots as well covers the moment when both exist, and
// the sorted copy that for_each makes.
bool TileSet::make_room_for_tile() {
  constexpr std::uint64_t slot = sizeof(decltype(tiles_)::value_type) + 1;
  return tiles_.size() < tiles_.max_load() ||
         spend(2 * slot * std::max<std::uint64_t>(tiles_.bucket_count(), 32));
}

std::uint32_t TileSet::strips_in(std::uint32_t tile) const {
  if ((tile & lone_flag) != 0) return 1U << lone_row(tile) / strip_rows;
  std::uint32_t strips = 0;
  const Directory& directory = directories_[tile];
  for (std::size_t i = 0; i < directory.size(); ++i) strips |= (directory[i] != 0 ? 1U : 0U) << i;
  return strips;
}

std::uint64_t TileSet::word(std::uint32_t tile, unsigned row) const {
  if ((tile & lone_flag) != 0) return lone_row(tile) == row ? std::uint64_t{1} << (tile & 63) : 0;
  const std::uint32_t strip = directories_[tile][row / strip_rows];
  return strip == 0 ? 0 : strips_[strip][row % strip_rows];
}

std::uint64_t TileSet::size() const {
  std::uint64_t count = lone_cells_;
  for (const auto& slab : strips_.slabs()) {
    Row all_strips;
    all_strips.cells = {reinterpret_cast<const std::uint64_t*>(slab), slab->size() * strip_rows};
    count += all_strips.population();
  }
  return count;
}

bool TileSet::contains(Point cell) const {
  const auto found = tiles_.find(tile_of(cell));
  return found != tiles_.end() &&
         (word(found->second, row_in_tile(cell.y)) >> (cell.x & 63) & 1) != 0;
}

void TileSet::for_each(const std::function<void(Point, std::uint64_t)>& visit) const {
  using Entry = std::pair<Key, std::uint32_t>;
  std::vector<Entry> sorted(tiles_.begin(), tiles_.end());
  std::sort(sorted.begin(), sorted.end(), [](const Entry& a, const Entry& b) {
    return std::tie(a.first.y, a.first.x) < std::tie(b.first.y, b.first.x);
  });

  const auto visit_word = [&](Key key, unsigned row, std::uint64_t bits) {
    while (bits != 0) {
      const int start = std::countr_zero(bits);
      visit({key.x * 64 + start, key.y * tile_rows + row},
            static_cast<unsigned>(std::countr_one(bits >> start)));
      bits &= bits + (std::uint64_t{1} << start);  // the carry clears the lowest stretch
    }
  };
  for (auto band = sorted.begin(); band != sorted.end();) {
    const auto end = std::find_if(
        band, sorted.end(), [&](const Entry& entry) { return entry.first.y != band->first.y; });
    std::uint32_t strips = 0;
    for (auto tile = band; tile != end; ++tile) strips |= strips_in(tile->second);
    for (; strips != 0; strips &= strips - 1) {
      const unsigned first = static_cast<unsigned>(std::countr_zero(strips)) * strip_rows;
      for (unsigned row = first; row < first + strip_rows; ++row) {
        for (auto tile = band; tile != end; ++tile)
          visit_word(tile->first, row, word(tile->second, row));
      }
    }
    band = end;
  }
}

}  // namespace lifesax::sinks
