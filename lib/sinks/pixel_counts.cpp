#include "sinks/pixel_counts.hpp"

#include <utility>

namespace lifesax::sinks {

void PixelCounts::give_memory(PixelRow& row) {
  if (spare_rows_.empty()) return row.counts.resize(side_);
  row.counts = std::move(spare_rows_.back());
  spare_rows_.pop_back();
}

void PixelCounts::fit_extent() {
  const Box cells = extent_.box();
  const auto in_pixels = [&](unsigned shift) {
    return Box{cells.left >> shift, cells.top >> shift, cells.right >> shift,
               cells.bottom >> shift};
  };
  const auto fits = [&](Box box) {
    return distance(box.left, box.right) < side_ && distance(box.top, box.bottom) < side_;
  };
  unsigned shift = shift_;
  while (!fits(in_pixels(shift))) ++shift;
  if (shift != shift_) coarsen(shift - shift_);
  box_ = in_pixels(shift);
  width_ = static_cast<std::uint32_t>(distance(box_.left, box_.right)) + 1;
  height_ = static_cast<std::uint32_t>(distance(box_.top, box_.bottom)) + 1;
}

// Makes each pixel 2^by times as large each way. Each old row is spare as soon as it has been
// added to its new one, so this needs only one row more than the picture has.
void PixelCounts::coarsen(unsigned by) {
  settle_crossing_runs();
  std::vector<PixelRow> old_rows = std::exchange(rows_, std::vector<PixelRow>(side_));
  shift_ += by;
  capacity_ =
      shift_ < 16 ? std::uint64_t{1} << 2 * shift_ : std::numeric_limits<std::uint32_t>::max();

  for (std::uint32_t index = 0; index < height_; ++index) {
    const std::int64_t y = moved(box_.top, index);
    PixelRow& old = old_rows[wrapped(y)];
    if (old.counts.empty()) continue;
    PixelRow& row = row_at(y >> by);
    for (std::uint64_t groups = old.used_groups; groups != 0; groups &= groups - 1) {
      const auto group = static_cast<std::size_t>(std::countr_zero(groups));
      for (std::size_t i = group << group_shift_; i < (group + 1) << group_shift_; ++i) {
        if (old.counts[i] == 0) continue;
        const std::int64_t x = moved(box_.left, (i - wrapped(box_.left)) & (side_ - 1));
        add_to(pixel_in(row, x >> by), std::exchange(old.counts[i], 0));
      }
    }
    spare_rows_.push_back(std::move(old.counts));
  }
}

void PixelCounts::add(const Run& run) {
  const std::uint64_t in_first = std::min(run.length, rest_of_pixel(run.origin.x));
  add_at(run.origin.x, run.origin.y, in_first);
  if (in_first == run.length) return;
  const std::int64_t last = last_x(run);
  add_at(last, run.origin.y, (std::uint64_t{1} << shift_) - rest_of_pixel(last) + 1);
  const std::int64_t second_pixel = (run.origin.x >> shift_) + 1;
  const std::int64_t last_pixel = last >> shift_;
  if (second_pixel != last_pixel) add_across(second_pixel, last_pixel - 1, run.origin.y >> shift_);
}

// A large pattern's runs nearly all lie within one pixel, and a batch in one or two rows of pixels.
void PixelCounts::add(const Runs& runs) {
  const unsigned shift = shift_;
  const std::uint64_t capacity = capacity_;
  for (std::size_t i = 0, size = runs.size(); i < size;) {
    const std::int64_t pixel_y = runs.y[i] >> shift;
    PixelRow& row = row_at(pixel_y);
    for (; i < size && runs.y[i] >> shift == pixel_y; ++i) {
      const std::int64_t x = runs.x[i];
      const std::uint64_t length = runs.lengths[i];
      if (moved(x, length - 1) >> shift != x >> shift) [[unlikely]] {
        add(Run{{}, {x, runs.y[i]}, length});
        continue;
      }
      std::uint32_t& count = pixel_in(row, x >> shift);
      count = static_cast<std::uint32_t>(std::min(count + length, capacity));
    }
  }
}

// Lays one row of cells across the pixels from `first` to `last`. Only its two ends are noted until
// another row of pixels needs this, so a long run costs no more than a short one.
void PixelCounts::add_across(std::int64_t first, std::int64_t last, std::int64_t y) {
  if (crossed_.box().top != y) settle_crossing_runs();
  crossed_.include(first, last + 1, y);
  ++steps_[wrapped(first)];
  --steps_[wrapped(last + 1)];
}

// Moves what add_across has noted into the pixels.
void PixelCounts::settle_crossing_runs() {
  if (crossed_.empty()) return;
  const Box box = std::exchange(crossed_, {}).box();
  PixelRow& row = row_at(box.top);
  std::uint64_t rows = 0;
  for (std::uint64_t i = 0; i <= distance(box.left, box.right); ++i) {
    const std::int64_t x = moved(box.left, i);
    rows += std::exchange(steps_[wrapped(x)], 0);
    add_to(pixel_in(row, x), saturate(Count{rows} << shift_));
  }
}

std::uint32_t PixelCounts::with_crossing_runs(std::uint32_t count, std::int64_t x) const {
  std::uint64_t rows = 0;
  const std::int64_t left = crossed_.box().left;
  for (std::uint64_t i = 0; i <= distance(left, x); ++i) rows += steps_[wrapped(moved(left, i))];
  add_to(count, saturate(Count{rows} << shift_));
  return count;
}

}  // namespace lifesax::sinks
