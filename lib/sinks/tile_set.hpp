// A set of cells that is compact for dense and scattered patterns alike.
//
// A hash map holds the occupied tiles of 64 by 256. A tile with one cell keeps it in its map entry.
// Any other has a directory of 32 strips of 64 by 8, and only strips with cells take memory.
#pragma once

#include "base/slabs.hpp"
#include "sinks/extent.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <array>
#include <functional>
#include <vector>

namespace lifesax::sinks {

class TileSet {
 public:
  explicit TileSet(std::uint64_t max_memory);

  void add(const Row& row);

  // Bit i is the cell at x + i.
  void add_bits(std::int64_t x, std::int64_t y, std::uint64_t bits) {
    const auto shift = static_cast<unsigned>(x & 63);
    const std::uint64_t left = bits << shift;
    if (left >> shift != bits) return add_across(x, y, bits);
    if (left != 0) add_word(tile_of({x, y}), row_in_tile(y), left);
  }

  void add(const Run& run) {
    if (run.length == 1) [[likely]] {
      add_word(tile_of(run.origin), row_in_tile(run.origin.y),
               std::uint64_t{1} << (run.origin.x & 63));
    } else if (run.length <= 64) {
      add_bits(run.origin.x, run.origin.y, max_size >> (64 - run.length));
    } else {
      add_long(run);
    }
  }

  // Counts memory that is kept elsewhere against the same limit. Gives whether it fits.
  bool spend(std::uint64_t bytes);

  // How many cells were left out for lack of memory, counting repeats.
  [[nodiscard]] Count dropped() const { return dropped_; }
  [[nodiscard]] std::uint64_t size() const;
  [[nodiscard]] bool contains(Point cell) const;

  // Visits stretches of live cells by y and then x. One that crosses tiles comes in parts.
  void for_each(const std::function<void(Point, std::uint64_t length)>& visit) const;

 private:
  struct Key {
    std::int64_t x;
    std::int64_t y;

    friend bool operator==(const Key&, const Key&) = default;
  };

  // Seeded by an address, so that a file cannot choose cells that collide.
  struct Hash {
    std::uint64_t seed;

    std::size_t operator()(const Key& key) const;
  };

  // Zeroed items that never move, numbered from 1.
  template <class Item>
  class Pool {
   public:
    using Slab = std::array<Item, base::Slabs::slab_size / sizeof(Item)>;
    static constexpr std::uint32_t per_slab = std::tuple_size_v<Slab>;

    Item& operator[](std::uint32_t number) const {
      return (*slabs_[(number - 1) / per_slab])[(number - 1) % per_slab];
    }

    // Gives 0 if the owner has no memory for it.
    std::uint32_t make(TileSet& owner) {
      if (used_ % per_slab == 0) {
        if (used_ + per_slab >= lone_flag || !owner.spend(sizeof(Slab))) return 0;
        slabs_.push_back(static_cast<Slab*>(owner.memory_.make()));
      }
      return ++used_;
    }

    [[nodiscard]] const std::vector<Slab*>& slabs() const { return slabs_; }

   private:
    std::vector<Slab*> slabs_;
    std::uint32_t used_ = 0;
  };

  // Tall, so that the map of a large pattern still fits the cache.
  static constexpr unsigned tile_rows = 256;
  static constexpr unsigned strip_rows = 8;
  using Strip = std::array<std::uint64_t, strip_rows>;
  using Directory = std::array<std::uint32_t, tile_rows / strip_rows>;

  // A map value is the number of a directory, or this flag with a cell's row and column.
  static constexpr std::uint32_t lone_flag = std::uint32_t{1} << 31;

  // Neighbouring rows and blocks meet the same tiles again, and then skip the hash map.
  struct Recent {
    Key key{std::numeric_limits<std::int64_t>::max(), 0};  // no tile has this
    Directory* directory = nullptr;
  };

  static Key tile_of(Point cell) { return {cell.x >> 6, cell.y >> std::countr_zero(tile_rows)}; }
  static unsigned row_in_tile(std::int64_t y) { return static_cast<unsigned>(y) % tile_rows; }
  static unsigned lone_row(std::uint32_t tile) { return (tile >> 6) % tile_rows; }

  Recent& recent(Key key) {
    return recent_[static_cast<std::size_t>(key.x * 2 + (key.y & 1)) % recent_.size()];
  }

  void add_word(Key key, unsigned row, std::uint64_t bits) {
    const Recent& known = recent(key);
    if (known.key == key) [[likely]] {
      put(*known.directory, row, bits);
    } else {
      add_to_map(key, row, bits);
    }
  }

  void put(Directory& directory, unsigned row, std::uint64_t bits) {
    std::uint32_t& strip = directory[row / strip_rows];
    if (strip == 0) return put_in_new_strip(strip, row, bits);
    strips_[strip][row % strip_rows] |= bits;
  }

  void put_in_new_strip(std::uint32_t& strip, unsigned row, std::uint64_t bits);
  void add_across(std::int64_t x, std::int64_t y, std::uint64_t bits);
  void add_long(const Run& run);
  void add_to_map(Key key, unsigned row, std::uint64_t bits);
  bool make_room_for_tile();
  void drop(std::uint64_t bits) { dropped_ += static_cast<unsigned>(std::popcount(bits)); }
  // Bit i says whether the tile has strip i.
  [[nodiscard]] std::uint32_t strips_in(std::uint32_t tile) const;
  [[nodiscard]] std::uint64_t word(std::uint32_t tile, unsigned row) const;

  std::uint64_t room_;
  Count dropped_ = 0;
  std::uint64_t lone_cells_ = 0;
  boost::unordered_flat_map<Key, std::uint32_t, Hash> tiles_;
  base::Slabs memory_;
  Pool<Directory> directories_;
  Pool<Strip> strips_;
  std::array<Recent, 1024> recent_;
};

}  // namespace lifesax::sinks
