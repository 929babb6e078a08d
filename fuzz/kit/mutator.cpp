// Mutations that know lines, blocks and numbers, beside libFuzzer's own.
#include "choices.hpp"
#include "wrappings.hpp"

#include <lifesax/read.hpp>

#include <algorithm>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): the engine's name for it
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace lifesax::fuzz {
namespace {

struct Range {
  std::size_t at;
  std::size_t size;
};

// From just after one `mark` to just after the next.
Range some_part(const std::string& text, std::string_view mark, Choices& choices) {
  const std::size_t inside = choices.below(text.size() + 1);
  const std::size_t start = std::string_view{text}.substr(0, inside).rfind(mark) + 1;
  return {start, std::min(text.find(mark, inside), text.size()) + 1 - start};
}

void move_part(std::string& text, Choices& choices) {
  const std::string_view mark =
      choices.pick(std::to_array<std::string_view>({"\n", "\n", "\n#P", "$"}));
  const Range from = some_part(text, mark, choices);
  const std::string part = text.substr(from.at, from.size);
  if (choices.one_in(2)) text.erase(from.at, from.size);
  for (std::size_t copies = choices.one_in(8) ? 24 : choices.below(3); copies != 0; --copies) {
    text.insert(some_part(text, mark, choices).at, part);
  }
}

void change_number(std::string& text, Choices& choices) {
  constexpr auto edges = std::to_array<std::uint64_t>(
      {1, 10, 64, 80, 100, 256, 1000, 33554431, 100000000, 1ULL << 32, 1ULL << 62, 1ULL << 63, 0});
  const std::size_t at = text.find_first_of("0123456789", choices.below(text.size() + 1));
  if (at == std::string::npos) return;
  std::string number = std::to_string(choices.pick(edges) + choices.below(5) - 2);
  if (choices.one_in(4)) number.insert(0, 1, choices.pick(std::string_view{"--+01"}));
  text.replace(at, text.find_first_not_of("0123456789", at) - at, number);
}

// Sums overflow only where several numbers are large at once.
void push_numbers_to_the_edge(std::string& text, Choices& choices) {
  for (std::size_t left = 2 + choices.below(3); left != 0; --left) {
    const std::size_t at = text.find_first_of("0123456789", choices.below(text.size() + 1));
    if (at == std::string::npos) continue;
    text.replace(at, text.find_first_not_of("0123456789", at) - at,
                 std::to_string((1ULL << 63) - choices.below(4)));
  }
}

// The first and last letters of each range of states, and the other cells.
void change_cells(std::string& text, Choices& choices) {
  constexpr std::string_view cells = ".*OoxbABXYPpy$";
  for (std::size_t left = 1 + choices.below(3); left != 0; --left) {
    const std::size_t at = text.find_first_of(cells, choices.below(text.size() + 1));
    if (at != std::string::npos) text[at] = choices.pick(cells);
  }
}

// Puts more levels on top of a macrocell tree, each made of the node before.
void grow_tree(std::string& text, Choices& choices) {
  struct LastNode : Sink {
    LastNode() { ignore_cells(); }
    void on_node(const Node& node) override { last = node; }
    Node last;
  } sink;
  read_buffer(text, sink, {.max_bytes = text.size()});
  if (sink.last.level == 0) return;
  const std::size_t corner = choices.below(5);
  for (std::uint32_t added = 0, levels = choices.one_in(2) ? 1 : 62; added < levels; ++added) {
    text += '\n' + std::to_string(sink.last.level + added + 1);
    const std::size_t used =
        corner == 4 ? choices.below(16) : 1U << (added + 1 == levels ? 3 - corner : corner);
    for (unsigned index = 0; index < 4; ++index)
      text += ' ' + std::to_string((used >> index & 1) * (sink.last.number + added));
  }
}

// A real file's top and a few of its lines run a hundred times as fast as all of it.
void shorten(std::string& text, Choices& choices) {
  const std::size_t top = text.find('\n', choices.below(60)) + 1;
  const std::size_t from = std::max(top, some_part(text, "\n", choices).at);
  text = text.substr(0, top) + text.substr(from, choices.below(300));
}

// Makes a run of one byte about as long as some limit of the parser, or of its shrunken copy.
void stretch(std::string& text, Choices& choices) {
  constexpr auto lengths = std::to_array<std::size_t>({8, 16, 48, 56, 64, 78, 128, 4096, 8192});
  if (text.empty()) return;
  const std::size_t at = choices.below(text.size());
  text.insert(at, choices.pick(lengths) + 2 - choices.below(8), choices.one_in(4) ? ' ' : text[at]);
}

void change_line_ends(std::string& text, Choices& choices) {
  const std::string_view line_end =
      choices.pick(std::to_array<std::string_view>({"\r", "\r\n", "\r\r\n", " \n", " ", ""}));
  std::string changed;
  for (const char& byte : text) changed += byte == '\n' ? line_end : std::string_view{&byte, 1};
  text = changed;
}

void wrap(std::string& text, Choices& choices) {
  text = Travelled{text, some_travel(choices)}.text;
}

}  // namespace
}  // namespace lifesax::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): the engine's name for it
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  using namespace lifesax::fuzz;
  Choices choices{std::uint64_t{seed}};
  // The target `many` repeats what follows this mark to a megabyte, so few mutations keep it.
  const std::size_t mark = std::string_view{reinterpret_cast<char*>(data), size}.find("{{");
  if (mark < size && !choices.one_in(64)) data[mark] = ' ';
  const bool shorter = size > 500 && !choices.one_in(16);
  if (!shorter && !choices.one_in(3)) return LLVMFuzzerMutate(data, size, max_size);
  constexpr std::array changes{move_part,        move_part,     move_part,
                               change_number,    change_number, push_numbers_to_the_edge,
                               change_cells,     change_cells,  stretch,
                               change_line_ends, grow_tree,     wrap};
  std::string text(data, data + size);
  (shorter ? shorten : choices.pick(changes))(text, choices);
  return text.copy(reinterpret_cast<char*>(data), max_size);
}
