// Macrocell, with each distinct square written once.
#include "formats/macrocell/format.hpp"
#include "formats/macrocell/tree_builder.hpp"
#include "formats/macrocell/tree_copy.hpp"
#include "rules/rule.hpp"
#include "sinks/tree_walk.hpp"
#include "writer/encoder.hpp"
#include "writer/text.hpp"

#include <charconv>

namespace lifesax::formats {
namespace {

using namespace writer;

// Dead cells at the end of a row are left out, and so are empty rows at the end.
char* spell_leaf(char* out, std::uint64_t cells) {
  for (; cells != 0; cells >>= 8) {
    for (std::uint64_t row = cells & 0xFF; row != 0; row >>= 1) *out++ = (row & 1) != 0 ? '*' : '.';
    *out++ = '$';
  }
  return out;
}

char* spell_numbers(char* out, std::uint32_t level, const std::array<std::uint64_t, 4>& numbers) {
  constexpr std::size_t longest = 10;
  out = std::to_chars(out, out + longest, level).ptr;
  for (const std::uint64_t number : numbers) {
    *out++ = ' ';
    out = std::to_chars(out, out + longest, static_cast<std::uint32_t>(number)).ptr;
  }
  return out;
}

class MacrocellEncoder final : public Encoder {
 public:
  explicit MacrocellEncoder(WriteContext& context)
      : context_{context}, runs_{context.options.max_memory}, table_{context.options.max_memory} {}

  void add(const Run& run) override { runs_.add(run); }
  void add_batch(const Runs& runs) override { runs_.add(runs); }

  bool add_tree(const Tree& tree) override {
    context_.has_states = sinks::has_states_above_1(tree);
    leaf_level_ = needs_small_leaves() ? 1 : 3;
    copy_tree(tree, leaf_level_ == 1, table_);
    return true;
  }

  void finish() override {
    if (!runs_.extent().empty()) {
      leaf_level_ = needs_small_leaves() ? 1 : 3;
      TreeBuilder builder{table_, leaf_level_, runs_.extent().box()};
      runs_.walk([&](PackedRuns packed) { builder.add(packed); });
      builder.finish();
    }
    put_top();
    for (std::size_t index = 0; index < table_.entries().size(); ++index)
      put_node(table_.entries()[index]);
  }

 private:
  // Golly reads only small leaves under a named rule, even if every state is 1.
  [[nodiscard]] bool needs_small_leaves() const {
    return context_.has_states || rules::allows_states(context_.metadata.rule);
  }

  void put_top() {
    context_.out.put("[M2] (lifesax)\n");
    // Without this line, lifelib would take the states for its own numbers.
    if (leaf_level_ == 1) context_.out.put("#CLL state-numbering golly\n");
    const std::string rule = context_.rule_as_word(
        [](const std::string& word) { return rules::read_rule(word).text == word; });
    if (!rule.empty()) context_.out.put("#R " + rule + '\n');
    if (!context_.metadata.generation.empty())
      context_.out.put("#G " + context_.metadata.generation + '\n');
    put_hash_comments(context_);
    if (may_end_in_soft_break(context_.metadata)) context_.out.put("#C\n");
  }

  void put_node(const NodeTable::Entry& node) {
    const auto [upper, lower, level] = node;
    char* out = context_.out.room();
    if (level != leaf_level_) {
      out = spell_numbers(out, level, {upper, upper >> 32, lower, lower >> 32});
    } else if (level == 1) {
      out = spell_numbers(out, level,
                          {upper & 0xFF, upper >> 8 & 0xFF, upper >> 16 & 0xFF, upper >> 24});
    } else {
      out = spell_leaf(out, upper);
    }
    *out++ = '\n';
    context_.out.wrote(out);
  }

  WriteContext& context_;
  OrderedRuns runs_;
  NodeTable table_;
  unsigned leaf_level_ = 3;
};

}  // namespace

std::unique_ptr<Encoder> make_macrocell_encoder(WriteContext& context) {
  return std::make_unique<MacrocellEncoder>(context);
}

}  // namespace lifesax::formats
