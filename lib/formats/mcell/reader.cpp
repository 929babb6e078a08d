// The lines of an MCell file. Its rule is spread over several, so it is sent when the cells begin.
#include "formats/mcell/format.hpp"
#include "formats/mcell/grammar.hpp"
#include "formats/mcell/settings.hpp"
#include "readers/token_reader.hpp"
#include "sinks/extent.hpp"

#include <utility>

namespace lifesax::formats {
namespace {

using namespace core;
using namespace readers;
namespace mcell = grammar::mcell;
using grammar::Natural;
using grammar::Text;

class McellReader final : public TokenReader {
 public:
  using TokenReader::holds;
  using TokenReader::on;

  explicit McellReader(const ReaderSetup& setup) : TokenReader{setup, mcell::prefixes} {}

  [[nodiscard]] Progress progress() const override { return progress_with(in_body_); }

  void finish(Span end, std::uint64_t column) override {
    start_body(end, column);
    if (is_amid_token())
      out_.report(Code::unexpected_end, end, column, message_for(Code::unexpected_end));
  }

  [[nodiscard]] std::optional<Point> grid_shift() const override {
    if (!board_ || extent_.empty()) return std::nullopt;
    return extent_.shift_to_centre(*board_);
  }

  [[nodiscard]] bool holds(mcell::InBody) const { return in_body_; }

  void on(mcell::Signature, Text version) {
    if (in_body_) return start_second_pattern();
    if (std::exchange(has_signature_, true)) return report(Code::misplaced_line);
    out_.send(&Sink::on_version, {piece_.span(), version.view});
  }

  void on(mcell::RulePart, Text part) {
    if (is_in_time() && !settings_.add_to_rule(part.view)) report(Code::bad_rule);
  }

  void on(mcell::GollyRule, Text name) {
    if (is_in_time()) settings_.set_golly_rule(name.view);
  }

  void on(mcell::Board, Natural width, Natural height) {
    if (!width.fits || !height.fits) return on(mcell::BadSetting{});
    if (is_in_time()) settings_.board = BoundedGrid{.width = width.value, .height = height.value};
  }

  void on(mcell::Wrap, Natural wraps) {
    if (is_in_time()) settings_.wraps = wraps.value != 0;
  }

  void on(mcell::BadSetting) { report(Code::bad_rule); }
  // The spelling of the rule tells such a game too, so nothing is lost with this line.
  void on(mcell::KnownGame) {}
  void on(mcell::Prose) { report(Code::text_in_body); }

  void on(mcell::BodyLine, Text cells) {
    expect_more_cells();
    start_body({piece_.offset, 0, piece_.line}, piece_.column_of(piece_.offset));
    grammar::match(cells.view, mcell::tokens, *this);
  }

 private:
  void read_line() override {
    if (!piece_.text.empty()) grammar::match(piece_.text, mcell::line, *this);
  }

  void read_more_cells() override { grammar::match(piece_.text, mcell::tokens, *this); }

  void saw_cells(Point origin, std::uint64_t count) override {
    extent_.include(origin.x, moved(origin.x, count - 1), origin.y);
  }

  bool is_in_time() {
    if (in_body_) report(Code::misplaced_line);
    return !in_body_;
  }

  // The grid is not held against the cells, since they have not been centred on it.
  void start_body(Span here, std::uint64_t column) {
    if (std::exchange(in_body_, true)) return;
    const std::string_view rule = settings_.finish_rule();
    map_states(states_ = settings_.states());
    const rules::RuleFacts facts = rules::read_rule(rule);
    board_ = facts.grid;
    if (!rule.empty()) out_.send(&Sink::on_rule, {here, rule, facts.masks, facts.grid});
    if (facts.has_blanks)
      out_.report(Code::rule_with_blanks, here, column, message_for(Code::rule_with_blanks));
  }

  McellSettings settings_;
  std::array<std::uint8_t, 256> states_{};
  std::optional<BoundedGrid> board_;
  sinks::Extent extent_;
  bool has_signature_ = false;
  bool in_body_ = false;
};

}  // namespace

std::unique_ptr<core::Reader> make_mcell_reader(const core::ReaderSetup& setup) {
  return std::make_unique<McellReader>(setup);
}

}  // namespace lifesax::formats
