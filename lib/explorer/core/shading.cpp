#include "shading.hpp"

#include "tallies.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace lifesax::explorer {
namespace {

// Live cells, counted in pixels.
class Counts {
 public:
  Counts(const Area& area, unsigned shift)
      : area_{area},
        shift_{shift},
        width_{column(area.right) + 1},
        counts_(width_ * (row(area.bottom) + 1)) {}

  // Gives false, and adds nothing, unless the group has one state and lies in one pixel.
  bool add_whole(const Group& group) {
    const auto [left, top, right, bottom] = group.area;
    if (group.state == 0 || left >> shift_ != right >> shift_ || top >> shift_ != bottom >> shift_)
      return false;
    add({left, top}, static_cast<float>(group.live), group.state);
    return true;
  }

  void add(Point place, float live, std::uint8_t state) {
    const std::size_t pixel = row(place.y) * width_ + column(place.x);
    if (state != 1 && !tallies_) start_tallies();
    counts_[pixel] += live;
    if (tallies_) tallies_->add(pixel, state, live);
  }

  void add(const Strip& strip) {
    if (strip.state == 0 || !area_.meets({strip.x, strip.y, strip.right(), strip.y})) return;
    const std::int64_t right = std::min(strip.right(), area_.right);
    const std::uint64_t within = (std::uint64_t{1} << shift_) - 1;
    for (std::int64_t x = std::max(strip.x, area_.left);;) {
      const std::int64_t last = std::min(right, x | static_cast<std::int64_t>(within));
      add({x, strip.y}, live(strip, x, last), strip.state);
      if (last == right) return;
      x = last + 1;
    }
  }

  // One live cell must show beside a crowd, so the faintest pixel is still a quarter opaque.
  [[nodiscard]] Picture picture() const {
    const float full = std::ldexp(1.0F, 2 * static_cast<int>(shift_));
    const float most = std::min(full, *std::max_element(counts_.begin(), counts_.end()));
    std::vector<std::uint8_t> density(counts_.size());
    std::transform(counts_.begin(), counts_.end(), density.begin(), [&](float count) {
      return static_cast<std::uint8_t>(
          count == 0 ? 0 : 64 + 191 * std::sqrt(std::min(count / most, 1.0F)));
    });
    return {density, tallies_ ? tallies_->commonest() : std::vector<std::uint8_t>{}};
  }

 private:
  // All the cells so far have had state 1.
  void start_tallies() {
    tallies_.emplace(counts_.size());
    for (std::size_t pixel = 0; pixel < counts_.size(); ++pixel) {
      if (counts_[pixel] != 0) tallies_->add(pixel, 1, counts_[pixel]);
    }
  }

  static float live(const Strip& strip, std::int64_t first, std::int64_t last) {
    if (strip.is_run) return static_cast<float>(distance(first, last) + 1);
    const std::uint64_t from_first = strip.cells >> distance(strip.x, first);
    return static_cast<float>(std::popcount(from_first << (63 - distance(first, last))));
  }

  [[nodiscard]] std::size_t column(std::int64_t x) const {
    return static_cast<std::size_t>(distance(area_.left >> shift_, x >> shift_));
  }

  [[nodiscard]] std::size_t row(std::int64_t y) const {
    return static_cast<std::size_t>(distance(area_.top >> shift_, y >> shift_));
  }

  Area area_;
  unsigned shift_;
  std::size_t width_;
  std::vector<float> counts_;
  std::optional<Tallies> tallies_;  // once there is a state above 1
};

}  // namespace

Picture shade(Index& index, const Squares& squares, const Area& area, unsigned shift) {
  Counts counts{area, shift};
  for (const Group& group : index.groups()) {
    if (!group.area.meets(area) || counts.add_whole(group)) continue;
    for (const Strip& strip : index.unpack(group)) counts.add(strip);
  }
  squares.for_each_in(area, shift, [&](Point place, std::uint64_t live, std::uint8_t state) {
    counts.add(place, static_cast<float>(live), state);
  });
  return counts.picture();
}

}  // namespace lifesax::explorer
