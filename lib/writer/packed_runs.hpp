// Runs without their spans, packed so that most take one 32-bit word.
//
// Each run is a record of one, three or seven words, which holds its length, its state and the step
// to it from the end of the run before.
#pragma once

#include "sinks/extent.hpp"

#include <functional>
#include <vector>

namespace lifesax::writer {

// Cells of one state side by side. There are fewer than 2^64, as in a Run.
struct Stretch {
  Point origin;
  std::int64_t last_x;
  std::uint8_t state;

  [[nodiscard]] Run as_run() const { return {{}, origin, distance(origin.x, last_x) + 1, state}; }
};

// The first word of a record.
struct RecordHead {
  // The kinds of record, in the two lowest bits.
  static constexpr std::uint32_t small = 0;   // a short run, a short way along the same row
  static constexpr std::uint32_t medium = 1;  // the step follows, in two words
  static constexpr std::uint32_t large = 2;   // the step and the length follow, in six words

  [[nodiscard]] std::uint32_t kind() const { return word & 3; }
  [[nodiscard]] std::uint8_t state() const { return static_cast<std::uint8_t>(word >> 2); }
  [[nodiscard]] std::uint32_t small_length() const { return word >> 10 & 255; }
  [[nodiscard]] std::uint32_t small_step() const { return word >> 18; }

  std::uint32_t word;
};

// A view of whole records, from which runs are taken one at a time.
struct PackedRuns {
  // A medium record adds this to each half of its step, which may be negative.
  static constexpr std::uint64_t bias = std::uint64_t{1} << 31;

  [[nodiscard]] bool empty() const { return next == end; }

  [[gnu::always_inline]] Stretch take() {
    const RecordHead head{*next++};
    std::uint64_t length = head.small_length();
    if (head.kind() == RecordHead::small) [[likely]] {
      cursor.x = moved(cursor.x, head.small_step());
    } else if (head.kind() == RecordHead::medium) {
      cursor = {moved(cursor.x, next[0] - bias), moved(cursor.y, next[1] - bias)};
      length = head.word >> 10;
      next += 2;
    } else {
      const auto pair = [this](int at) { return std::uint64_t{next[at + 1]} << 32 | next[at]; };
      cursor = {moved(cursor.x, pair(0)), moved(cursor.y, pair(2))};
      length = pair(4);
      next += 6;
    }
    const Stretch stretch{cursor, moved(cursor.x, length - 1), head.state()};
    cursor.x = moved(cursor.x, length);
    return stretch;
  }

  const std::uint32_t* next;
  const std::uint32_t* end;
  Point cursor;  // the cell after the run before `next`
};

using VisitPackedRuns = std::function<void(PackedRuns)>;

// Packs runs into memory, which grows until it is cleared.
class RunPacker {
 public:
  void add(Point origin, std::uint64_t length, std::uint8_t state);
  void add(const Runs& runs);

  [[nodiscard]] std::size_t words() const { return used_; }
  // The view lasts until the packer next changes.
  [[nodiscard]] PackedRuns runs() const { return {words_.data(), words_.data() + used_, start_}; }

  void clear() {
    used_ = 0;
    start_ = cursor_;
  }

 private:
  std::uint32_t* make_room(std::size_t records);

  std::vector<std::uint32_t> words_;
  std::size_t used_ = 0;
  Point start_;   // what the first record steps from
  Point cursor_;  // the cell after the latest run
};

}  // namespace lifesax::writer
