// Plaintext (`.cells`), moved so that its box starts at 0, 0.
#include "formats/plaintext/format.hpp"
#include "writer/encoder.hpp"
#include "writer/ordered_runs.hpp"
#include "writer/text.hpp"

namespace lifesax::formats {
namespace {

using namespace sinks;
using namespace writer;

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

  // A tree knows its box beforehand, and can be listed twice, so its runs need not wait.
  bool add_tree(const Tree& tree) override {
    const std::optional<Box> box = tree.box();
    if (!box || !runs_.extent().empty()) return false;

    put_pattern(*box, [&](auto visit) {
      context_.list(tree, [&](const Runs& runs) {
        for_each_run(runs, [&](const Run& run) { visit({run.origin, last_x(run), run.state}); });
      });
    });
    return true;
  }

  void finish() override {
    if (!is_written_)
      put_pattern(runs_.extent().box(), [&](auto visit) { walk_each(runs_, visit); });
  }

 private:
  // `walk` calls its argument for each stretch. The first walk weighs them, and the second writes.
  template <class Walk>
  void put_pattern(Box box, Walk walk) {
    is_written_ = true;
    Count bytes = 0;
    Pen pen{box};
    walk([&](const Stretch& stretch) {
      const Pen::Move move = pen.move_over(stretch);
      bytes +=
          Count{move.rows_down} + move.dead_cells + distance(stretch.origin.x, stretch.last_x) + 1;
      context_.out.expect(bytes);
    });
    put_metadata();

    pen = Pen{box};
    walk([&](const Stretch& stretch) {
      const Pen::Move move = pen.move_over(stretch);
      context_.out.repeat('\n', move.rows_down);
      context_.out.repeat('.', move.dead_cells);
      context_.out.repeat('O', distance(stretch.origin.x, stretch.last_x) + 1);
    });
    if (bytes != 0) context_.out.put("\n");
    if (box.left != 0 || box.top != 0) context_.losses.insert(Loss::position);
  }

  void put_metadata() {
    const Metadata& metadata = context_.metadata;
    const std::string name = metadata.joined(Description::Kind::name);
    // The first line is what shows the format, so it is there even with no name. A `<br>` on that
    // line would be taken for a web page's.
    const std::vector<std::string> lines = wrap(name);
    if (lines.empty() || ends_in_break(lines.front())) context_.out.put("!Name:\n");
    put_text(context_.out, "!Name:", name, longest_text_line, "\n");
    put_text(context_.out, "!Author:", metadata.joined(Description::Kind::author),
             longest_text_line, "\n");
    for (const TextLine& line : metadata.lines) {
      if (line.is_comment()) put_comment(line);
    }
    if (may_end_in_soft_break(metadata)) context_.out.put("!\n");
  }

  void put_comment(const TextLine& comment) {
    if (is_tagged(comment)) context_.losses.insert(Loss::directives);
    const std::vector<std::string> lines = wrap(comment.text);
    if (lines.empty()) context_.out.put("!\n");
    for (const std::string& line : lines) {
      std::string indent{indent_of(comment)};
      // A space keeps "Name: x" a description.
      const bool like_a_key = indent.empty() && line.find(':') < line.find(' ');
      if (like_a_key || comment.marker.starts_with("! ")) indent.insert(indent.begin(), ' ');
      context_.out.put('!' + indent.append(line) + '\n');
    }
  }

  WriteContext& context_;
  OrderedRuns runs_;
  bool is_written_ = false;
};

}  // namespace

std::unique_ptr<Encoder> make_plaintext_encoder(WriteContext& context) {
  return std::make_unique<PlaintextEncoder>(context);
}

}  // namespace lifesax::formats
