// Keeps any number of runs in constant memory, packed into a temporary file, and gives them back
// in the same order, without their spans.
#pragma once

#include "sinks/extent.hpp"
#include "writer/temporary_file.hpp"

#include <functional>
#include <vector>

namespace lifesax::writer {

// Cells of one state side by side. Unlike a Run, it can span the whole plane.
struct Stretch {
  Point origin;
  std::int64_t last_x;
  std::uint8_t state;

  // For one that does not.
  [[nodiscard]] Run as_run() const { return {{}, origin, distance(origin.x, last_x) + 1, state}; }
};

using VisitStretches = std::function<void(std::span<Stretch>)>;

class RunSpool {
 public:
  // `max_memory` matters only where there is no folder for temporary files.
  explicit RunSpool(std::uint64_t max_memory) : room_{max_memory} {}

  void add(Point origin, std::uint64_t length, std::uint8_t state) {
    while (block_.size() - used_ < longest_record) make_room();
    used_ = static_cast<std::size_t>(put_record(&block_[used_], end_, origin, length, state) -
                                     block_.data());
  }

  void add(const Runs& runs);

  // Gives the runs back, some hundreds at a time. It may be called again.
  void replay(const VisitStretches& visit);

 private:
  using Word = std::uint32_t;

  // The size of a record is in its first word's two lowest bits.
  static constexpr Word small = 0;
  static constexpr Word medium = 1;
  static constexpr Word large = 2;
  static constexpr std::size_t longest_record = 7;
  static constexpr std::uint64_t half_word = std::uint64_t{1} << 31;

  // Each run is stored as its step from the end of the one before, in one, three or seven words.
  static Word* put_record(Word* out, Point& end, Point origin, std::uint64_t length,
                          std::uint8_t state) {
    const std::uint64_t right = distance(end.x, origin.x);
    const std::uint64_t down = distance(end.y, origin.y);
    end = {moved(origin.x, length), origin.y};
    const auto put = [&](auto... words) { ((*out++ = static_cast<Word>(words)), ...); };
    if ((down | right >> 14 | length >> 8) == 0) [[likely]] {
      put(right << 18 | length << 10 | Word{state} << 2 | small);
    } else if (((right + half_word) >> 32 | (down + half_word) >> 32 | length >> 22) == 0) {
      put(length << 10 | Word{state} << 2 | medium, right + half_word, down + half_word);
    } else {
      put(Word{state} << 2 | large, right, right >> 32, down, down >> 32, length, length >> 32);
    }
    return out;
  }

  void make_room();
  void for_each_block(const std::function<void(std::span<const Word>)>& visit);

  std::uint64_t room_;
  Point end_;
  std::vector<Word> block_;
  std::size_t used_ = 0;
  TemporaryFile file_{nullptr, nullptr};
  std::uint64_t blocks_in_file_ = 0;
};

}  // namespace lifesax::writer
