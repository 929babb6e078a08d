// The distinct nodes of a macrocell file that is being made, numbered in the order of their lines.
#pragma once

#include "base/paged_array.hpp"

#include <lifesax/writer.hpp>

namespace lifesax::formats {

class NodeTable {
 public:
  // A leaf has its cells in `upper`. Any other node has two quarters in each half, the left one in
  // the low 32 bits.
  struct Entry {
    std::uint64_t upper;
    std::uint64_t lower;
    std::uint32_t level;

    friend bool operator==(const Entry&, const Entry&) = default;
  };

  explicit NodeTable(std::uint64_t max_memory)
      : max_nodes_{std::min<std::uint64_t>(max_memory / bytes_per_node, 1U << 30)} {}

  // Gives the number of an equal node, after adding one if need be. An empty node is 0.
  std::uint32_t number_of(const Entry& node) { return number_of(node, hash_of(node)); }

  // Does the same for `count` nodes in order, which is quicker since their cache misses overlap.
  // `node_at(i)` gives a node, and `take(i, number)` gets its number.
  template <class NodeAt, class Take>
  void number_each(std::size_t count, NodeAt node_at, Take take) {
    std::array<std::uint32_t, 64> hashes;  // NOLINT(*-member-init): each is set before it is used
    for (std::size_t first = 0; first < count; first += hashes.size()) {
      const std::size_t size = std::min(count - first, hashes.size());
      for (std::size_t i = 0; i < size; ++i) {
        hashes[i] = hash_of(node_at(first + i));
        __builtin_prefetch(&slots_[slot_for(hashes[i])]);
      }
      for (std::size_t i = 0; i < size && entries_.size() != 0; ++i)
        __builtin_prefetch(&entries_[std::max(slots_[slot_for(hashes[i])], 1U) - 1]);
      for (std::size_t i = 0; i < size; ++i)
        take(first + i, number_of(node_at(first + i), hashes[i]));
    }
  }

  [[nodiscard]] const base::PagedArray<Entry>& entries() const { return entries_; }

 private:
  // Its entry, and its slots at their emptiest, while the old ones are still there.
  static constexpr std::uint64_t bytes_per_node = sizeof(Entry) + 6 * sizeof(std::uint32_t);

  // The hash is seeded by an address, so that a file cannot choose nodes that collide.
  [[nodiscard]] std::uint32_t hash_of(const Entry& node) const {
    const auto mix = [](std::uint64_t value) { return (value ^ value >> 32) * 0x9E3779B97F4A7C15; };
    const std::uint64_t hash = mix(
        mix(mix(node.upper ^ reinterpret_cast<std::uintptr_t>(this)) + node.lower) + node.level);
    return static_cast<std::uint32_t>(hash >> 32);
  }

  [[nodiscard]] std::size_t slot_for(std::size_t hash) const { return hash & (slots_.size() - 1); }

  std::uint32_t number_of(const Entry& node, std::uint32_t hash) {
    if ((node.upper | node.lower) == 0) return 0;
    std::size_t slot = slot_for(hash);
    for (; slots_[slot] != 0; slot = slot_for(slot + 1)) {
      if (entries_[slots_[slot] - 1] == node) return slots_[slot];
    }
    return add(node, slot);
  }

  [[gnu::noinline]] std::uint32_t add(const Entry& node, std::size_t slot) {
    if (entries_.size() == max_nodes_) throw LimitError{LimitError::Limit::memory};
    entries_.push_back(node);
    const auto number = slots_[slot] = static_cast<std::uint32_t>(entries_.size());
    if (2 * entries_.size() > slots_.size()) grow();
    return number;
  }

  void grow() {
    slots_.assign(2 * slots_.size(), 0);
    for (std::uint32_t number = 1; number <= entries_.size(); ++number) {
      std::size_t slot = slot_for(hash_of(entries_[number - 1]));
      while (slots_[slot] != 0) slot = slot_for(slot + 1);
      slots_[slot] = number;
    }
  }

  std::uint64_t max_nodes_;
  base::PagedArray<Entry> entries_;
  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(256);
};

}  // namespace lifesax::formats
