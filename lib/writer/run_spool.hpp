// Keeps any number of runs in constant memory, packed into a temporary file, and gives them back
// in the same order, without their spans.
#pragma once

#include "sinks/extent.hpp"
#include "writer/temporary_file.hpp"

#include <functional>
#include <vector>

namespace lifesax::writer {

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

  // Calls `visit(origin, length, state)` for each run. It may be called again.
  template <class Visit>
  void replay(Visit visit) {
    Point end;
    for_each_block([&](std::span<const Word> words) {
      Point next = end;
      for (const Word* at = words.data(); at != words.data() + words.size();) {
        const Word head = *at++;
        std::uint64_t length = head >> 10;
        if ((head & 3) == small) [[likely]] {
          next.x = moved(next.x, head >> 18);
          length &= 255;
        } else if ((head & 3) == medium) {
          next = {moved(next.x, at[0] - half_word), moved(next.y, at[1] - half_word)};
          at += 2;
        } else {
          const auto pair = [&](int index) {
            return std::uint64_t{at[index + 1]} << 32 | at[index];
          };
          next = {moved(next.x, pair(0)), moved(next.y, pair(2))};
          length = pair(4);
          at += 6;
        }
        visit(next, length, static_cast<std::uint8_t>(head >> 2));
        next.x = moved(next.x, length);
      }
      end = next;
    });
  }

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
