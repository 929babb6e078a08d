// Where every cell of a file is, in the plane and in the bytes.
#pragma once

#include <lifesax/tree.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace lifesax::explorer {

// A rectangle of cells. All four sides are inside it.
struct Area {
  std::int64_t left = std::numeric_limits<std::int64_t>::max();
  std::int64_t top = std::numeric_limits<std::int64_t>::max();
  std::int64_t right = std::numeric_limits<std::int64_t>::min();
  std::int64_t bottom = std::numeric_limits<std::int64_t>::min();

  [[nodiscard]] bool meets(const Area& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }
};

inline constexpr Area whole_plane{Area{}.right, Area{}.bottom, Area{}.left, Area{}.top};

inline std::uint64_t distance(std::int64_t from, std::int64_t to) {
  return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
}

inline std::int64_t advanced(std::int64_t from, std::uint64_t by) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(from) + by);
}

// Up to 64 cells of a row, a byte each, or a run, whose cells share all its bytes.
struct Strip {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::uint32_t offset = 0;
  std::uint32_t bytes = 0;
  std::uint64_t cells = 0;  // a row's mask, or a run's length
  bool is_run = false;
  std::uint8_t state = 1;  // 0 for a run of dead cells

  [[nodiscard]] std::int64_t right() const { return advanced(x, (is_run ? cells : bytes) - 1); }
};

// Neighbours in the file, which are nearly always neighbours in the plane too.
struct Group {
  Area area;
  std::uint64_t live = 0;    // it stops at 2^40, which is enough to shade by
  std::uint32_t offset = 0;  // of its first byte in the file
  std::uint32_t size = 0;
  std::uint8_t state = 1;  // that of all its live cells, or 0 if they have several
  std::vector<std::uint8_t> packed;
};

// 32 MiB of RLE is ten million runs, so each strip is packed as its differences from the last.
class Index {
 public:
  void add(const Row& row);
  void add(const Run& run);
  // Takes a run that has a byte for each of its cells.
  void add_as_row(const Run& run);
  // Packs what was added since the last full group.
  void close_group();

  // In file order.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  // Lasts until the next call.
  const std::vector<Strip>& unpack(const Group& group);

 private:
  void add(const Strip& strip);

  std::vector<Group> groups_;
  std::vector<Strip> strips_;
};

}  // namespace lifesax::explorer
