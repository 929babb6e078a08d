// A file that is one sound pattern must give that pattern first, though it may have no line that
// starts a pattern, and its comments may stand apart from its header.
#include "core/locate/scanner.hpp"
#include "grammar/grammar.hpp"

namespace lifesax::core {
namespace {

struct Trial : Sink {
  void on_row(const Row& /*row*/) override {}
  void on_runs(const Runs& /*runs*/) override {}
  void on_tree(const Tree& /*tree*/) override {}

  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (diagnostic.severity == Severity::fatal &&
        diagnostic.message != message_for(diagnostic.code))
      refusal = diagnostic.message;
  }

  std::string_view refusal;
};

}  // namespace

// Gives whether the line is one that such a file could have at its top.
bool Scanner::try_top(const Line& line) {
  using namespace grammar;
  if (line.text.empty()) return true;
  if (top_->beginning && !top_->beginning->is_continued_by(line)) {
    // A line that holds only the margin is an empty one.
    std::string_view text = line.text;
    return line.lead.empty() && top_->beginning->wrapping.margin.strip(text) && text.empty();
  }
  const std::string_view text = line.text.substr(
      0,
      find_any_closing_mark(
          line.text,
          top_->beginning ? top_->beginning->opens_with_backtick : line.lead.ends_with('`'), true));
  const bool is_text = matches(text, '#' | '!' >> !lit('['));
  const bool is_word = formats_.any(&Recognition::is_word, text);
  const FormatRow* const row = is_text ? nullptr : formats_.find(&Recognition::is_cells, text);
  const bool is_row = row != nullptr || is_array(text) ||
                      drawing_row_->splitting.is_drawn(without_indent(text)) ||
                      (options_.format && !text.empty());
  if (!is_text && (!is_row || (is_word && !top_->has_directive))) return false;

  if (!top_->beginning) top_->beginning.emplace(line);
  top_->has_directive = top_->has_directive || matches(text, '#' >> letter | '!');
  if (is_text) return true;
  top_->beginning->wrapping.has_breaks = line.has_break;
  top_->beginning->wrapping.has_arrays =
      top_->rows == 0 ? is_array(text) : top_->beginning->wrapping.has_arrays;
  // One line that looks like a row may be a banner, unless more speaks for it.
  const bool marks_its_end = row != nullptr && row->splitting.find_end != nullptr &&
                             text.find_first_of("$!") != std::string_view::npos;
  if (++top_->rows < 2 && !marks_its_end && !is_word && !top_->has_directive &&
      text.size() == line.text.size())
    return true;
  open_top(marks_its_end ? State::body : State::file);
  row_ = row;
  is_below_cells_ = true;
  rest_ = look_for_end(line);
  if (is_word && state_ != State::nothing) close(line.place_of(text.data() + text.size()));
  return true;
}

void Scanner::open_top(State state) {
  const Beginning beginning = *top_->beginning;
  open(beginning, state, nullptr, true);
}

// Nothing has been found up to `end`. If that much is sound as a file, as a table with a title is,
// it is the first pattern.
void Scanner::try_whole_input(std::uint64_t end, bool is_all) {
  may_be_one_file_ = false;
  if (runner_.patterns() != 0 || end == 0) return;
  Trial trial;
  const auto engine =
      std::make_unique<Engine>(trial, Options{.format = options_.format}, tuning_, formats_);
  Result result = engine->feed(bytes_.between(0, end));
  if (is_all || !result.format) result = engine->finish();
  refusal_ = trial.refusal;
  if (!result.format || (result.status != Status::ok && !options_.format)) return;
  const Span top{0, 0, 1};
  runner_.begin({top}, top, true);
  state_ = State::file;
  is_below_cells_ = true;
  searches_line_ = false;
  words_.forget();
  comments_.reset();
  rows_.reset();
  top_.reset();
}

}  // namespace lifesax::core
