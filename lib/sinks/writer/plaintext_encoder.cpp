// Plaintext (`.cells`), moved so that its box starts at 0, 0.
#include "sinks/writer/encoder.hpp"
#include "sinks/writer/ordered_runs.hpp"

namespace lifesax::sinks {
namespace {

// The format has no limit, but programs that cut a long line take its tail for a row.
constexpr std::size_t text_width = 4000;

class PlaintextEncoder final : public Encoder {
 public:
  explicit PlaintextEncoder(Page& page) : page_{page}, runs_{page.options.max_memory} {}

  void add(const Run& run) override { runs_.add(run); }

  void finish() override {
    put_caption();
    Count bytes = 0;
    runs_.walk([&](const OrderedRuns::Step& step) {
      bytes += Count{step.rows_down} + step.dead + step.live;
    });
    page_.out.expect(bytes);

    runs_.walk([&](const OrderedRuns::Step& step) {
      page_.out.repeat('\n', step.rows_down);
      page_.out.repeat('.', step.dead);
      page_.out.repeat('O', saturate(step.live));
    });
    if (!runs_.extent().empty()) page_.out.put("\n");

    const Box box = runs_.extent().box();
    if (box.left != 0 || box.top != 0) page_.losses.insert(Loss::position);
    if (!page_.caption.rule.empty()) page_.losses.insert(Loss::rule);
    if (page_.has_states) page_.losses.insert(Loss::states);
  }

 private:
  void put_caption() {
    const Caption& caption = page_.caption;
    // The first line is what marks the format, so it is there even with no name.
    if (wrap(caption.name, text_width).empty()) page_.out.put("!Name:\n");
    page_.put_text("!Name:", caption.name, text_width, "\n");
    page_.put_text("!Author:", caption.author, text_width, "\n");
    for (const std::string& line : wrap_all(caption.lines, text_width)) {
      // The space keeps "Name: x" a description.
      const bool like_a_key = line.find(':') < line.find(' ');
      page_.out.put((like_a_key ? "! " : "!") + line + '\n');
    }
  }

  Page& page_;
  OrderedRuns runs_;
};

}  // namespace

std::unique_ptr<Encoder> make_plaintext_encoder(Page& page) {
  return std::make_unique<PlaintextEncoder>(page);
}

}  // namespace lifesax::sinks
