// RLE, with its position in Golly's `#CXRLE` line.
#include "scan/scan.hpp"
#include "sinks/writer/encoder.hpp"
#include "sinks/writer/ordered_runs.hpp"
#include "stream/rle_header.hpp"

namespace lifesax::sinks {
namespace {

constexpr std::size_t line_width = 70;
constexpr std::size_t comment_width = line_width - std::string_view{"#C "}.size();

// For sizes up to 2^64.
std::string decimal(Count size) {
  return size > max_count ? "18446744073709551616" : std::to_string(saturate(size));
}

// Whether a header gives this rule back, and takes no part of it for a key or for cells.
bool fits_header(const std::string& rule) {
  if (rule.size() > max_rule_length || rule != without_blanks(rule)) return false;
  const std::string line = "rule = " + rule;
  const std::string padded = line + std::string(scan::padding, '\0');
  const auto header = stream::RleHeader::read({padded.data(), line.size()}, true);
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
  explicit RleEncoder(Page& page) : page_{page}, runs_{page.options.max_memory} {}

  void add(const Run& run) override { runs_.add(run); }

  void finish() override {
    const Caption& caption = page_.caption;
    const bool named = grammar::read_rule(caption.rule).family == grammar::RuleFacts::Family::named;
    std::string rule = named ? caption.rule : without_blanks(caption.rule);
    if (!rule.empty() && !fits_header(rule)) {
      rule = caption.masks ? spell(*caption.masks) : "";
      page_.losses.insert(Loss::rule);
    }
    // Letters mean states only under a rule that is not births and survivals.
    const bool states = page_.has_states && !rule.empty() && named;
    if (page_.has_states && !states) page_.losses.insert(Loss::states);

    put_top(rule);
    runs_.walk([&](const OrderedRuns::Step& step) {
      put_run(step.rows_down, "$");
      put_run(step.dead, states ? "." : "b");
      put_run(saturate(step.live), states ? letters_of(step.state) : "o");
    });
    put_run(1, "!");
    page_.out.put("\n");
    page_.out.put(page_.rule_definition);
  }

 private:
  void put_top(const std::string& rule) {
    const Extent& extent = runs_.extent();
    const Box box = extent.box();
    std::string extended = "#CXRLE Pos=" + std::to_string(box.left) + ',' + std::to_string(box.top);
    if (const std::string& generation = page_.caption.generation; !generation.empty()) {
      const std::string key = " Gen=" + generation;
      extended += extended.size() + key.size() <= line_width ? key : "\n#CXRLE" + key;
    }
    page_.out.put(extended + '\n');
    page_.put_text("#N", page_.caption.name, comment_width, "\n");
    page_.put_text("#O", page_.caption.author, comment_width, "\n");
    for (const std::string& line : wrap_all(page_.caption.lines, comment_width)) {
      page_.out.put((line.empty() ? "#C" : "#C ") + line + '\n');
    }
    page_.out.put("x = " + decimal(extent.width()) + ", y = " + decimal(extent.height()) +
                  (rule.empty() ? "" : ", rule = ") + rule + '\n');
  }

  void put_run(std::uint64_t count, std::string_view tag) {
    if (count == 0) return;
    std::string token = count == 1 ? "" : std::to_string(count);
    token += tag;
    if (column_ + token.size() > line_width) {
      page_.out.put("\n");
      column_ = 0;
    }
    page_.out.put(token);
    column_ += token.size();
  }

  Page& page_;
  OrderedRuns runs_;
  std::size_t column_ = 0;
};

}  // namespace

std::unique_ptr<Encoder> make_rle_encoder(Page& page) { return std::make_unique<RleEncoder>(page); }

}  // namespace lifesax::sinks
