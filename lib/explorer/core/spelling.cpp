#include "spelling.hpp"

#include <algorithm>
#include <bit>

namespace lifesax::explorer {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view parts_of_count = "0123456789 \t\r\n";
constexpr std::uint32_t longest_count = 64;

// Each star is the next live cell, in reading order.
std::vector<LeafCell> stars_in(std::string_view line, const Node& leaf) {
  if (std::count(line.begin(), line.end(), '*') != std::popcount(leaf.cells)) return {};
  std::vector<LeafCell> cells;
  std::size_t star = line.find('*');
  for (std::uint64_t bits = leaf.cells; bits != 0;
       bits &= bits - 1, star = line.find('*', star + 1)) {
    const auto cell = static_cast<unsigned>(std::countr_zero(bits));
    cells.push_back({cell % 8, cell / 8, static_cast<std::uint32_t>(leaf.span.offset + star), 1});
  }
  return cells;
}

// The line's first number is its level, and the next four are its states.
std::vector<LeafCell> numbers_in(std::string_view line, const Node& leaf) {
  std::vector<LeafCell> cells;
  std::size_t end = line.find_first_not_of(digits, line.find_first_of(digits));
  for (unsigned cell = 0; cell < 4; ++cell) {
    const std::size_t start = line.find_first_of(digits, end);
    if (start == std::string_view::npos) return {};
    end = std::min(line.find_first_not_of(digits, start), line.size());
    if (leaf.quarters[cell] == 0) continue;
    cells.push_back({cell % 2, cell / 2, static_cast<std::uint32_t>(leaf.span.offset + start),
                     static_cast<std::uint32_t>(end - start)});
  }
  return cells;
}

}  // namespace

// The digits of the run's length are matched from its last one backwards.
void add_start_of_count(std::string_view text, Link& link) {
  std::string wanted = std::to_string(distance(link.left, link.right) + 1);
  const std::uint32_t first = link.offset - std::min(link.offset, longest_count);
  std::uint32_t at = std::min(end_of_count(text, link.offset), link.offset + link.bytes);
  while (!wanted.empty() && at != first &&
         parts_of_count.find(text[at - 1]) != std::string_view::npos) {
    if (digits.find(text[--at]) == std::string_view::npos) continue;
    if (text[at] != wanted.back()) return;
    wanted.pop_back();
  }
  // A single cell needs no count, so a 1 before it is more likely the end of the line above.
  if (!wanted.empty() || at >= link.offset || link.left == link.right) return;
  link.bytes += link.offset - at;
  link.offset = at;
}

std::uint32_t end_of_count(std::string_view text, std::uint32_t offset) {
  const std::string_view rest =
      text.substr(std::min<std::size_t>(offset, text.size()), longest_count);
  return offset +
         static_cast<std::uint32_t>(std::min(rest.find_first_not_of(parts_of_count), rest.size()));
}

std::vector<LeafCell> cells_in_line(std::string_view text, const Node& leaf) {
  const std::string_view line = text.substr(static_cast<std::size_t>(leaf.span.offset),
                                            static_cast<std::size_t>(leaf.span.length));
  return leaf.level == 1 ? numbers_in(line, leaf) : stars_in(line, leaf);
}

}  // namespace lifesax::explorer
