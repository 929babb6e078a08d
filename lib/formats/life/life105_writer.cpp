// Life 1.05, in constant memory: cells are gathered in batches, and each batch is cut into blocks.
#include "formats/life/format.hpp"
#include "formats/life/limits.hpp"
#include "rules/rule.hpp"
#include "writer/encoder.hpp"
#include "writer/text.hpp"

#include <cstring>
#include <span>
#include <utility>

namespace lifesax::formats {
namespace {

using namespace sinks;
using namespace writer;

constexpr std::string_view crlf = "\r\n";
constexpr std::size_t batch_size = 65536;
// More dead rows than this cost more than a new `#P` line.
constexpr std::uint64_t max_dead_rows = 4;

// Live cells side by side, within one column of blocks.
struct RowPart {
  std::uint64_t column;
  std::int64_t y;
  std::int64_t x;
  std::size_t length;
};

class Life105Encoder final : public Encoder {
 public:
  explicit Life105Encoder(WriteContext& context) : context_{context} {
    context.out.put("#Life 1.05\r\n");
  }

  [[nodiscard]] bool writes_at_once() const override { return true; }

  // Short runs may repeat cells, which are then written once.
  [[nodiscard]] Count least_bytes(const Run& run) const override {
    return run.length > max_row_length ? run.length : 0;
  }

  void add(const Run& run) override {
    for (std::uint64_t done = 0; done < run.length;) {
      const auto length =
          static_cast<std::size_t>(std::min<std::uint64_t>(run.length - done, max_row_length));
      batch_.push_back({0, run.origin.y, moved(run.origin.x, done), length});
      done += length;
      if (batch_.size() == batch_size) put_batch();
    }
  }

  void finish() override {
    put_batch();
    if (context_.metadata.rule != kept_rule_) context_.losses.insert(Loss::rule);
  }

 private:
  // Writes the text that has arrived since the last call.
  void put_metadata() {
    Metadata& metadata = context_.metadata;
    // Other programs take any `#N` line for Conway's rule. To them this one is a comment.
    put_text(context_.out, "#CName:", metadata.joined(Description::Kind::name),
             max_description_length - std::strlen("Name:"), crlf);
    put_text(context_.out, "#O", metadata.joined(Description::Kind::author), max_description_length,
             crlf);
    for (const TextLine& line : std::exchange(metadata.lines, {})) {
      if (line.is_comment()) put_comment(line);
    }
    put_unknown_lines(context_, crlf);

    if (!has_rule_line_) put_rule(metadata.rule);
  }

  void put_comment(const TextLine& comment) {
    if (const auto whole = is_tagged(comment) ? as_it_stood(context_, comment) : std::nullopt)
      return context_.out.put(*whole + "\r\n");
    std::vector<std::string> lines = wrap(comment.text, max_description_length);
    if (lines.empty()) {
      lines.emplace_back();
    } else if (indent_of(comment).size() + comment.text.size() <= max_description_length) {
      lines[0].insert(0, indent_of(comment));
    }
    for (const std::string& line : lines) {
      // The limits of Life 1.05 are on `#D` lines only.
      const bool fits =
          line.size() <= max_description_length && ++descriptions_ <= max_descriptions;
      context_.out.put((fits ? "#D" : "#C") + (line.empty() ? line : ' ' + line) + "\r\n");
    }
  }

  // Golly reads any rule of two states here, and a bounded grid too.
  void put_rule(const std::string& rule) {
    std::string text = rule;
    if (const rules::RuleFacts whole = rules::read_rule(rule); whole.has_marks())
      text = std::string{whole.base} + rule.substr(std::min(rule.find(':'), rule.size()));
    const rules::RuleFacts facts = rules::read_rule(text);
    if (!facts.is_life_like()) return;

    const std::size_t colon = std::min(facts.text.find(':'), facts.text.size());
    const std::string suffix{facts.bad_suffix ? "" : facts.text.substr(colon)};
    const std::string name =
        facts.masks ? digits_of(facts.masks->survival) + '/' + digits_of(facts.masks->birth)
                    : without_blanks(facts.text.substr(0, colon));
    if (name.size() + suffix.size() > max_rule_length) return;
    context_.out.put(facts.masks == rules::conway && suffix.empty() ? "#N" : "#R " + name + suffix);
    context_.out.put(crlf);
    has_rule_line_ = true;
    if (facts.text == rule && !facts.bad_suffix) kept_rule_ = rule;
  }

  void put_batch() {
    put_metadata();
    if (batch_.empty()) return;
    split_into_columns();
    std::sort(batch_.begin(), batch_.end(), [](const RowPart& a, const RowPart& b) {
      return std::tie(a.column, a.y) < std::tie(b.column, b.y);
    });
    const auto apart = [](const RowPart& a, const RowPart& b) {
      return a.column != b.column || distance(a.y, b.y) > max_dead_rows + 1;
    };
    for (auto first = batch_.begin(); first != batch_.end();) {
      auto end = std::adjacent_find(first, batch_.end(), apart);
      if (end != batch_.end()) ++end;
      put_block({&*first, static_cast<std::size_t>(end - first)});
      first = end;
    }
    batch_.clear();
  }

  static std::int64_t leftmost(std::span<const RowPart> parts) {
    return std::min_element(parts.begin(), parts.end(),
                            [](const RowPart& a, const RowPart& b) { return a.x < b.x; })
        ->x;
  }

  // Columns start at the batch's own left edge, so a narrow pattern stays in one.
  void split_into_columns() {
    const std::int64_t left = leftmost(batch_);
    for (std::size_t i = 0; i < batch_.size(); ++i) {
      RowPart& part = batch_[i];
      part.column = distance(left, part.x) / max_row_length;
      const auto room =
          static_cast<std::size_t>(max_row_length - distance(left, part.x) % max_row_length);
      if (part.length > room) {
        const std::size_t over = std::exchange(part.length, room) - room;
        batch_.push_back({0, part.y, moved(part.x, room), over});
      }
    }
  }

  void put_block(std::span<const RowPart> block) {
    const std::int64_t left = leftmost(block);
    std::int64_t y = block.front().y;
    context_.out.put("#P " + std::to_string(left) + ' ' + std::to_string(y) + "\r\n");
    std::string row;
    const auto end_row = [&] {
      context_.out.put(row.empty() ? "." : std::string_view{row});
      context_.out.put(crlf);
      row.clear();
    };
    for (const RowPart& part : block) {
      for (; y < part.y; ++y) end_row();
      const auto start = static_cast<std::size_t>(distance(left, part.x));
      row.resize(std::max(row.size(), start + part.length), '.');
      row.replace(start, part.length, part.length, '*');
    }
    end_row();
  }

  WriteContext& context_;
  std::vector<RowPart> batch_;
  std::size_t descriptions_ = 0;
  bool has_rule_line_ = false;
  std::string kept_rule_;  // the rule, if it was written in full
};

}  // namespace

std::unique_ptr<Encoder> make_life105_encoder(WriteContext& context) {
  return std::make_unique<Life105Encoder>(context);
}

}  // namespace lifesax::formats
