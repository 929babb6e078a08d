// The lines of an RLE file: directives, the header, and what follows the `!`.
#include "formats/rle/capitals.hpp"
#include "formats/rle/format.hpp"
#include "formats/rle/grammar.hpp"
#include "formats/rle/header.hpp"
#include "formats/rle/run_short_cut.hpp"
#include "readers/token_reader.hpp"

#include <utility>

namespace lifesax::formats {
namespace {

using namespace core;
using namespace readers;
namespace rle = grammar::rle;
using grammar::Integer;
using grammar::Text;

// Golly centres the header's size if that fits the grid, and otherwise starts at the grid's corner.
Point corner_on(const BoundedGrid& grid, const Header& header) {
  const auto fits = [](std::uint64_t size, std::uint64_t side) {
    return size != 0 && (size <= side || side == 0);
  };
  if (fits(header.width, grid.width) && fits(header.height, grid.height))
    return {centred(header.width), centred(header.height)};
  return {centred(grid.width), centred(grid.height)};
}

class RleReader final : public TokenReader {
 public:
  explicit RleReader(const ReaderSetup& setup)
      : TokenReader{setup, rle::alphabet::prefixes},
        rule_beside_{setup.bid.rule},
        needs_header_{!setup.bid.is_amid_text} {
    if (setup.tuning.takes_short_cut(RunShortCut::number)) {
      if (!setup.scratch)
        setup.scratch = std::make_unique<RunShortCut>(out_, *setup.tuning.kernels);
      short_cut_ = static_cast<RunShortCut*>(setup.scratch.get());
      short_cut_->restart();
    }
    set_two_states(setup.bid.dialect != rle_with_states);
    note_odd_counts();
  }

  using TokenReader::holds;
  using TokenReader::on;

  void read_plain(Lines& lines) override {
    if (halted() || ended_ || lines.empty()) return;
    if (auto place = cursor_for_short_cut(lines.offset_of(lines.start))) {
      short_cut_->take_lines(lines, *place, seams_);
      in_body_ = in_body_ || place->column != 0 || place->row != 0;
      move_to(*place);
    }
  }

  [[nodiscard]] bool holds(rle::TwoStates) const { return two_states_; }
  [[nodiscard]] bool holds(rle::BIsDead) const { return capitals_.b_is_dead(); }
  [[nodiscard]] bool holds(rle::HasBlank) const {
    constexpr scan::ByteSet blanks = scan::set_of(" \t\xC2");
    return kernels().find_any(piece_.text.data(), piece_.text.size(), blanks) != piece_.text.size();
  }
  [[nodiscard]] bool holds(rle::MoreToCome) const { return !piece_.last; }

  [[nodiscard]] bool wants_each_empty_line() const override { return in_definition_; }

  [[nodiscard]] Progress progress() const override {
    return ended_ ? Progress::finished : Progress::unfinished;
  }

  void finish(Span end, std::uint64_t column) override {
    if (!ended_) out_.report(Code::unexpected_end, end, column, message_for(Code::unexpected_end));
  }

  void on(rle::BodyLine, Text cells) {
    expect_more_cells();
    if (!in_body_) start_body(piece_.offset);
    read_body(cells.view);
  }

  void on(rle::Word) { report(Code::bad_cell); }
  void on(rle::Prose) { report(Code::text_in_body); }

  [[gnu::noinline]] void on(rle::Bang, Text count, Text bang, Text after) {
    end_body(count, bang);
    hold_body_against_header(piece_.span(bang.view));
    ended_ = true;
    if (after.view.empty() && piece_.last) return;
    describe(Description::Kind::comment, after.view, after.view);
  }

  // Cells that were sent cannot move, so a position below them is ignored.
  void on(rle::Position, Integer x, Integer y) {
    if (!x.fits || !y.fits) return on(rle::BadPosition{});
    if (in_body_) return report(Code::misplaced_line);
    out_.send(&Sink::on_block, {piece_.span(), {x.value, y.value}});
    place({x.value, y.value});
    has_position_ = true;
  }

  void on(rle::BadPosition) {
    if (!in_body_) {
      out_.send(&Sink::on_block, {.span = piece_.span(), .origin = {}, .guessed = true});
      place({});
      has_position_ = true;
    }
    report(Code::bad_position);
  }

  void on(rle::GenerationValue, Text steps) {
    out_.send(&Sink::on_generation, {piece_.span(), steps.view});
  }

  void on(rle::BadGeneration) { report(Code::bad_generation); }

  void on(rle::RuleLine, Text text) {
    if (has_rule_) return report(Code::misplaced_line);
    const rules::RuleFacts rule = rules::read_rule(text.view);
    set_rule(piece_.span(), rule);
    on(grammar::SideRemark{}, {text.view.substr(rule.text.size())});
    if (in_body_) report(Code::misplaced_line);
  }

  [[gnu::noinline]] void on(rle::HeaderLine) {
    if (std::exchange(has_header_, true) || in_body_) return report(Code::bad_header);
    const RleHeader header = RleHeader::read(piece_.text, two_states_);
    if (!piece_.last && header.body.empty()) return report(Code::bad_header);

    const bool readable = header.width && header.height;
    const Span fields = piece_.span(piece_.text.substr(0, piece_.text.size() - header.body.size()));
    if (readable) {
      size_ = {fields, *header.width, *header.height};
      out_.send(&Sink::on_header, size_);
      claim_size(size_.width, size_.height);
    }
    on(grammar::SideRemark{}, {header.before_rule});
    // Even a bad header's rule counts, since it says what the letters of the body mean.
    if (header.rule) {
      const bool second = has_rule_;
      set_rule(piece_.span(header.rule->text), *header.rule);
      if (second) report(Code::misplaced_line, piece_.span(header.rule->text));
    }
    on(grammar::SideRemark{}, {header.after_rule});
    if (!readable) report(Code::bad_header, fields);
    if (header.has_negative_size)
      out_.report(Code::size_mismatch, fields, piece_, "a size cannot be negative, and is ignored");
    if (header.body_is_unclear) report(Code::lost_line_end, fields);
    if (!header.body.empty()) read_joined_body(header.body);
  }

  void on(rle::DefinitionStart) {
    in_definition_ = true;
    read_line();
  }

 private:
  void read_line() override {
    if (in_definition_)
      return describe(Description::Kind::rule_definition, piece_.text, piece_.text);
    if (piece_.text.empty()) return;
    if (ended_) {
      grammar::match(piece_.text, rle::trailing_line, *this);
    } else {
      grammar::match(piece_.text, rle::line, *this);
    }
  }

  void read_more_cells() override {
    resume_piece();
    read_body(piece_.text);
  }

  [[nodiscard]] std::optional<RunCursor> cursor_for_short_cut(std::uint64_t offset) const {
    // Below a header, and with no grid to place it on, the start of the body sends no event.
    const bool may_read_cells = in_body_ || (has_header_ && !grid_);
    return short_cut_ != nullptr && may_read_cells && short_cut_->is_ready_at(offset)
               ? cursor()
               : std::nullopt;
  }

  void read_body(std::string_view cells) {
    seams_.add(cells, piece_.first());
    const std::size_t sign = two_states_
                                 ? kernels().find_any(cells.data(), cells.size(), Capitals::signs)
                                 : cells.size();
    sign == cells.size() ? read_tokens(cells) : read_tokens_with_capitals(cells, sign);
  }

  [[gnu::noinline]] void read_tokens_with_capitals(std::string_view cells, std::size_t first_sign) {
    const Capitals::Verdict verdict =
        capitals_.add(cells.substr(0, cells.find(rle::alphabet::end)), has_rule_);
    set_two_states(!verdict.has_states);
    read_tokens(cells);
    if (!verdict.has_misread_cells) return;
    out_.report(Code::bad_cell, piece_.span(cells.substr(first_sign, 1)), piece_,
                "this line has the letters of states, but a B or an O above it was read as a dead "
                "or a live cell; give the header a rule that has the pattern's states");
  }

  [[gnu::flatten, gnu::noinline]] void read_tokens(std::string_view cells) {
    while (!cells.empty() && !halted()) {
      // The short cut works out each span from the index of its bytes.
      if (auto place = piece_.is_retyped() ? std::nullopt
                                           : cursor_for_short_cut(piece_.span(cells).offset)) {
        cells.remove_prefix(short_cut_->take_tokens(cells, piece_.span(cells), *place));
        move_to(*place);
      }
      grammar::consume(cells, rle::token, *this);
    }
  }

  void read_joined_body(std::string_view cells) {
    report(Code::joined_lines, piece_.span(cells.substr(0, 1)));
    expect_more_cells();
    start_body(piece_.span(cells).offset);
    read_body(cells);
  }

  [[gnu::noinline]] void start_body(std::uint64_t offset) {
    if (!rule_beside_.empty()) {
      const rules::RuleFacts rule = rules::read_rule(rule_beside_);
      set_rule({offset, 0, piece_.line}, rule, false);
    }
    in_body_ = true;
    if (grid_ && !has_position_) {
      const Point corner = corner_on(*grid_, size_);
      out_.send(&Sink::on_block, {{offset, 0, piece_.line}, corner});
      place(corner);
    }
    if (!has_header_ && needs_header_) report(Code::missing_header);
  }

  void hold_body_against_header(Span bang) {
    const BodySize body = body_size();
    if (has_lost_rows(size_, body, seams_, has_grid_)) {
      report(Code::missing_rows, bang);
    } else if (body.width < size_.width || body.height < size_.height) {
      report(Code::smaller_than_header, bang);
    }
  }

  void set_two_states(bool two) {
    two_states_ = two;
    if (short_cut_ != nullptr) short_cut_->set_letters(two, capitals_.has_dot());
  }

  void set_rule(Span span, const rules::RuleFacts& facts, bool is_in_piece = true) {
    has_rule_ = true;
    has_grid_ = facts.grid.has_value();
    set_two_states(!facts.has_state_letters());
    send_rule(span, facts.text, facts);
    update_safe_area();
    if (is_in_piece) report_oddity_of(facts);
  }

  RunShortCut* short_cut_ = nullptr;
  Header size_;  // It is 0 by 0 if the file gives none.
  Seams seams_;
  Capitals capitals_;
  std::string_view rule_beside_;  // a word that has no header
  bool needs_header_;
  bool two_states_ = true;
  bool has_header_ = false;
  bool has_rule_ = false;
  bool has_grid_ = false;
  bool has_position_ = false;
  bool in_body_ = false;
  bool ended_ = false;
  bool in_definition_ = false;
};

}  // namespace

std::unique_ptr<Reader> make_rle_reader(const ReaderSetup& setup) {
  return std::make_unique<RleReader>(setup);
}

}  // namespace lifesax::formats
