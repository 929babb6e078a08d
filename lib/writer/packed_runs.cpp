#include "writer/packed_runs.hpp"

#include <utility>

namespace lifesax::writer {
namespace {

constexpr std::size_t longest_record = 7;

// Writes the record of a run that starts `right` and `down` from the cursor.
[[gnu::always_inline]] inline std::uint32_t* put_long_record(std::uint32_t* out,
                                                             std::uint64_t right,
                                                             std::uint64_t down,
                                                             std::uint64_t length,
                                                             std::uint32_t state) {
  constexpr std::uint64_t bias = PackedRuns::bias;
  const auto put = [&](auto... words) { ((*out++ = static_cast<std::uint32_t>(words)), ...); };
  if (((right + bias) >> 32 | (down + bias) >> 32 | length >> 22) == 0) {
    put(length << 10 | state << 2 | RecordHead::medium, right + bias, down + bias);
  } else {
    put(state << 2 | RecordHead::large, right, right >> 32, down, down >> 32, length, length >> 32);
  }
  return out;
}

// Writes the record of a run, and moves the cursor past the run.
[[gnu::always_inline]] inline std::uint32_t* put_record(std::uint32_t* out, Point& cursor,
                                                        Point origin, std::uint64_t length,
                                                        std::uint32_t state) {
  const std::uint64_t right = distance(cursor.x, origin.x);
  cursor.x = moved(origin.x, length);
  if (origin.y != cursor.y || right >= 1 << 14 || length >= 1 << 8) [[unlikely]] {
    const std::uint64_t down = distance(std::exchange(cursor.y, origin.y), origin.y);
    return put_long_record(out, right, down, length, state);
  }
  *out = static_cast<std::uint32_t>(right << 18 | length << 10 | state << 2 | RecordHead::small);
  return out + 1;
}

}  // namespace

std::uint32_t* RunPacker::make_room(std::size_t records) {
  const std::size_t needed = used_ + records * longest_record;
  if (words_.size() < needed) words_.resize(needed + 256);
  return &words_[used_];
}

void RunPacker::add(Point origin, std::uint64_t length, std::uint8_t state) {
  const std::uint32_t* const end = put_record(make_room(1), cursor_, origin, length, state);
  used_ = static_cast<std::size_t>(end - words_.data());
}

void RunPacker::add(const Runs& runs) {
  std::uint32_t* out = make_room(runs.size());
  Point cursor = cursor_;
  for (std::size_t i = 0; i < runs.size(); ++i)
    out = put_record(out, cursor, {runs.x[i], runs.y[i]}, runs.lengths[i], runs.states[i]);
  cursor_ = cursor;
  used_ = static_cast<std::size_t>(out - words_.data());
}

}  // namespace lifesax::writer
