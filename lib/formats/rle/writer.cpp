// RLE, with its position in Golly's `#CXRLE` line.
#include "formats/rle/format.hpp"
#include "formats/rle/header.hpp"
#include "scan/scan.hpp"
#include "writer/encoder.hpp"
#include "writer/ordered_runs.hpp"

namespace lifesax::formats {
namespace {

using namespace sinks;
using namespace writer;

constexpr std::size_t line_width = 70;
constexpr std::size_t comment_width = line_width - std::string_view{"#C "}.size();

// For sizes up to 2^64.
std::string decimal(Count size) {
  return size > max_size ? "18446744073709551616" : std::to_string(saturate(size));
}

// Whether a header gives this rule back, and takes no part of it for a key or for cells.
bool fits_header(const std::string& rule) {
  if (rule.size() > max_rule_length || rule != without_blanks(rule)) return false;
  const std::string line = "rule = " + rule;
  const std::string padded = line + std::string(scan::padding, '\0');
  const auto header = RleHeader::read({padded.data(), line.size()}, true);
  return header.rule && header.rule->text == rule && !header.body_is_unclear;
}

std::string letters_of(std::uint8_t state) {
  constexpr int letters = 'X' - 'A' + 1;
  const int tier = (state - 1) / letters;
  const auto letter = static_cast<char>('A' + (state - 1) % letters);
  return tier == 0 ? std::string{letter} : std::string{static_cast<char>('p' + tier - 1), letter};
}

class RleEncoder final : public Encoder {
 public:
  explicit RleEncoder(WriteContext& context)
      : context_{context}, runs_{context.options.max_memory} {}

  void add(const Run& run) override { runs_.add(run); }

  void finish() override {
    const Metadata& metadata = context_.metadata;
    const bool named =
        grammar::read_rule(metadata.rule).family == grammar::RuleFacts::Family::named;
    std::string rule = named ? metadata.rule : without_blanks(metadata.rule);
    if (!rule.empty() && !fits_header(rule)) {
      rule = metadata.masks ? spell(*metadata.masks) : "";
      context_.losses.insert(Loss::rule);
    }
    // Letters mean states only under a rule that is not births and survivals.
    const bool states = context_.has_states && !rule.empty() && named;
    if (context_.has_states && !states) context_.losses.insert(Loss::states);

    put_top(rule);
    runs_.walk([&](const OrderedRuns::Step& step) {
      put_run(step.rows_down, "$");
      put_run(step.dead, states ? "." : "b");
      put_run(saturate(step.live), states ? letters_of(step.state) : "o");
    });
    put_run(1, "!");
    context_.out.put("\n");
    context_.out.put(context_.rule_definition);
  }

 private:
  void put_top(const std::string& rule) {
    const Extent& extent = runs_.extent();
    const Box box = extent.box();
    std::string extended = "#CXRLE Pos=" + std::to_string(box.left) + ',' + std::to_string(box.top);
    if (const std::string& generation = context_.metadata.generation; !generation.empty()) {
      const std::string key = " Gen=" + generation;
      extended += extended.size() + key.size() <= line_width ? key : "\n#CXRLE" + key;
    }
    context_.out.put(extended + '\n');
    context_.put_text("#N", context_.metadata.name, comment_width, "\n");
    context_.put_text("#O", context_.metadata.author, comment_width, "\n");
    for (const std::string& line : wrap_all(context_.metadata.lines, comment_width)) {
      context_.out.put((line.empty() ? "#C" : "#C ") + line + '\n');
    }
    context_.out.put("x = " + decimal(extent.width()) + ", y = " + decimal(extent.height()) +
                     (rule.empty() ? "" : ", rule = ") + rule + '\n');
  }

  void put_run(std::uint64_t count, std::string_view tag) {
    if (count == 0) return;
    std::string token = count == 1 ? "" : std::to_string(count);
    token += tag;
    if (column_ + token.size() > line_width) {
      context_.out.put("\n");
      column_ = 0;
    }
    context_.out.put(token);
    column_ += token.size();
  }

  WriteContext& context_;
  OrderedRuns runs_;
  std::size_t column_ = 0;
};

}  // namespace

std::unique_ptr<Encoder> make_rle_encoder(WriteContext& context) {
  return std::make_unique<RleEncoder>(context);
}

}  // namespace lifesax::formats
