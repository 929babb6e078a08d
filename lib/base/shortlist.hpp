// Keeps some of an input's diagnostics, in their order, so that a flood of one kind hides no other.
#pragma once

#include <lifesax/diagnostic.hpp>

#include <algorithm>
#include <bitset>
#include <vector>

namespace lifesax::base {

// Once the list is full, a diagnostic takes the place of the latest one that tells less. The first
// with its code tells more than a repeat, and otherwise the more severe one does.
template <class Item = Diagnostic>
class Shortlist {
 public:
  explicit Shortlist(std::size_t most) : most_{most} {}

  // `make_item` is called only if the diagnostic is kept.
  template <class MakeItem>
  void add(const Diagnostic& diagnostic, MakeItem make_item) {
    const auto code = static_cast<std::uint8_t>(diagnostic.code);
    const int rank = static_cast<int>(diagnostic.severity) + (codes_[code] ? 0 : severities);
    codes_[code] = true;
    if (items_.size() == most_ && !make_room_for(rank)) return;
    items_.push_back(make_item());
    ranks_.push_back(rank);
  }

  // Keeps the diagnostic itself, without its excerpt, which does not last.
  void add(const Diagnostic& diagnostic) {
    add(diagnostic, [&] {
      Diagnostic copy = diagnostic;
      copy.excerpt = {};
      return copy;
    });
  }

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }

 private:
  static constexpr int severities = 3;

  bool make_room_for(int rank) {
    if (rank <= floor_ || ranks_.empty()) return false;
    const auto least = std::min_element(ranks_.rbegin(), ranks_.rend()).base() - 1;
    floor_ = *least;
    if (rank <= floor_) return false;
    items_.erase(items_.begin() + (least - ranks_.begin()));
    ranks_.erase(least);
    return true;
  }

  std::size_t most_;
  std::vector<Item> items_;
  std::vector<int> ranks_;  // of each item
  int floor_ = 0;           // No item has a lower rank.
  std::bitset<256> codes_;  // that have come
};

}  // namespace lifesax::base
