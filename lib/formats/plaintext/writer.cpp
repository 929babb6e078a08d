// Plaintext (`.cells`), moved so that its box starts at 0, 0.
#include "formats/plaintext/format.hpp"
#include "writer/encoder.hpp"
#include "writer/ordered_runs.hpp"

namespace lifesax::formats {
namespace {

using namespace sinks;
using namespace writer;

// The format has no limit, but programs that cut a long line take its tail for a row.
constexpr std::size_t text_width = 4000;

// Follows a pen from the upper-left corner of a box, through stretches in order.
class Pen {
 public:
  struct Move {
    std::uint64_t rows_down;  // which starts again at the left edge
    std::uint64_t dead_cells;
  };

  explicit Pen(Box box) : left_{box.left}, next_{box.left, box.top} {}

  Move move_over(const Stretch& stretch) {
    const std::uint64_t down = distance(next_.y, stretch.origin.y);
    const Move move{down, distance(down == 0 ? next_.x : left_, stretch.origin.x)};
    next_ = {moved(stretch.last_x, 1), stretch.origin.y};
    return move;
  }

 private:
  std::int64_t left_;
  Point next_;
};

class PlaintextEncoder final : public Encoder {
 public:
  explicit PlaintextEncoder(WriteContext& context)
      : context_{context}, runs_{context.options.max_memory} {}

  void add(const Run& run) override { runs_.add(run); }
  void add_batch(const Runs& runs) override { runs_.add(runs); }

  void finish() override {
    put_metadata();
    const Box box = runs_.extent().box();
    Count bytes = 0;
    walk_each(runs_, [&, pen = Pen{box}](const Stretch& stretch) mutable {
      const Pen::Move move = pen.move_over(stretch);
      bytes +=
          Count{move.rows_down} + move.dead_cells + distance(stretch.origin.x, stretch.last_x) + 1;
    });
    context_.out.expect(bytes);

    walk_each(runs_, [&, pen = Pen{box}](const Stretch& stretch) mutable {
      const Pen::Move move = pen.move_over(stretch);
      context_.out.repeat('\n', move.rows_down);
      context_.out.repeat('.', move.dead_cells);
      context_.out.repeat('O', distance(stretch.origin.x, stretch.last_x) + 1);
    });
    if (!runs_.extent().empty()) context_.out.put("\n");
    if (box.left != 0 || box.top != 0) context_.losses.insert(Loss::position);
  }

 private:
  void put_metadata() {
    const Metadata& metadata = context_.metadata;
    // The first line is what marks the format, so it is there even with no name.
    if (wrap(metadata.name, text_width).empty()) context_.out.put("!Name:\n");
    context_.put_text("!Name:", metadata.name, text_width, "\n");
    context_.put_text("!Author:", metadata.author, text_width, "\n");
    for (const std::string& line : wrap_all(metadata.lines, text_width)) {
      // The space keeps "Name: x" a description.
      const bool like_a_key = line.find(':') < line.find(' ');
      context_.out.put((like_a_key ? "! " : "!") + line + '\n');
    }
  }

  WriteContext& context_;
  OrderedRuns runs_;
};

}  // namespace

std::unique_ptr<Encoder> make_plaintext_encoder(WriteContext& context) {
  return std::make_unique<PlaintextEncoder>(context);
}

}  // namespace lifesax::formats
