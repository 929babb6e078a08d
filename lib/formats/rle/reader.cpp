// The lines of an RLE file: directives, the header, and what follows the `!`.
#include "formats/rle/capitals.hpp"
#include "formats/rle/format.hpp"
#include "formats/rle/grammar.hpp"
#include "formats/rle/header.hpp"
#include "formats/rle/run_short_cut.hpp"
#include "formats/rle/size_check.hpp"
#include "readers/token_reader.hpp"

#include <utility>

namespace lifesax::formats {
namespace {

using namespace core;
using namespace readers;
namespace rle = grammar::rle;
using grammar::Integer;
using grammar::Text;

class RleReader final : public TokenReader {
 public:
  explicit RleReader(const ReaderSetup& setup)
      : TokenReader{setup, rle::alphabet::prefixes},
        rule_beside_{setup.bid.rule},
        needs_header_{!setup.bid.is_amid_text},
        has_bare_states_{setup.bid.dialect == rle_with_states} {
    if (setup.tuning.takes_short_cut(RunShortCut::number)) {
      if (!setup.scratch)
        setup.scratch = std::make_unique<RunShortCut>(out_, *setup.tuning.kernels);
      short_cut_ = static_cast<RunShortCut*>(setup.scratch.get());
      short_cut_->restart();
    }
    set_two_states(!has_bare_states_);
    note_odd_counts();
    live_letter_ = rle::alphabet::live;
  }

  using TokenReader::holds;
  using TokenReader::on;

  void read_plain(Lines& lines) override {
    if (halted() || ended_ || lines.empty()) return;
    if (auto place = cursor_for_short_cut(lines.offset_of(lines.start))) {
      const char* const first = lines.start;
      short_cut_->take_lines(lines, *place, size_.seams);
      const std::size_t last =
          std::string_view{first, static_cast<std::size_t>(lines.start - first)}.find_last_not_of(
              "\r\n ");
      if (last != std::string_view::npos) body_end_ = lines.offset_of(first + last + 1);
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
    if (out_.has_held_notes()) settle_notes();
    if (ended_) return;
    if (body_end_ != 0) out_.with_guess(body_end_, 0, {&rle::alphabet::end, 1});
    out_.report(Code::unexpected_end, end, column, message_for(Code::unexpected_end));
  }

  void on(rle::BodyLine, Text cells) {
    expect_more_cells();
    if (!in_body_) start_body(piece_.offset);
    read_body(cells.view);
  }

  void on(rle::Word) { report(Code::bad_cell); }
  void on(rle::Prose) {
    out_.with_guess(piece_.source_or_self().offset, 0, "#C ")
        .report(Code::text_in_body, piece_.span(), piece_);
  }

  [[gnu::noinline]] void on(rle::Bang, Text count, Text bang, Text after) {
    end_body(count, bang);
    if (const BodySize body = body_size();
        body.width < size_.header.width || body.height < size_.header.height)
      size_.check_shortfall(out_, body, piece_.span(bang.view), piece_);
    ended_ = true;
    if (after.view.empty() && piece_.last) return;
    if (!has_header_) out_.has_doubtful_lines = true;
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
      size_.header = {fields, *header.width, *header.height};
      size_.width = side_at(header.width_text, header);
      size_.height = side_at(header.height_text, header);
      out_.send(&Sink::on_header, size_.header);
      claim_size(*header.width, *header.height);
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
    if (size_.width.is_negative || size_.height.is_negative)
      hold(Code::size_mismatch, fields).diagnostic.message =
          "a size cannot be negative, and is ignored";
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
    if (piece_.is_retyped()) pass_other_line();
    if (piece_.text.empty()) return;
    if (ended_) {
      grammar::match(piece_.text, rle::trailing_line, *this);
    } else {
      const std::uint64_t end_before = body_end_;
      grammar::match(piece_.text, rle::line, *this);
      if (body_end_ == end_before) pass_other_line();
    }
  }

  [[nodiscard]] SizeCheck::Side side_at(std::string_view number, const RleHeader& header) const {
    const auto is_in = [&](std::string_view remark) {
      return !remark.empty() && remark.data() < number.data() && number.data() <= &remark.back();
    };
    Span span = piece_.span(number);
    if (span.length != number.size() || is_in(header.before_rule) || is_in(header.after_rule))
      span.length = 0;
    return {span, number.starts_with('-')};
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
    size_.seams.add(cells, piece_.first());
    body_end_ = piece_.end_in_input();
    const std::size_t sign = two_states_
                                 ? kernels().find_any(cells.data(), cells.size(), Capitals::signs)
                                 : cells.size();
    sign == cells.size() ? read_tokens(cells) : read_tokens_with_capitals(cells, sign);
  }

  [[gnu::noinline]] void read_tokens_with_capitals(std::string_view cells, std::size_t first_sign) {
    const Capitals::Verdict verdict =
        capitals_.add(cells.substr(0, cells.find(rle::alphabet::end)), has_rule_);
    set_two_states(!verdict.has_states);
    // With no rule, a later `B` would show that each `A` is a state, so their note must not go
    // early.
    if (!has_rule_ && capitals_.has_a()) keep_odd_cells_together();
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
    const std::string_view header = piece_.text.substr(0, piece_.text.size() - cells.size());
    HeldNote& note = hold(Code::joined_lines, piece_.span(cells.substr(0, 1)));
    note.mend(edit_of(header.substr(header.find_last_not_of(" \t") + 1), "\n"));
    // At the end of a line, a broken rule would be read in another way.
    if (piece_.is_retyped() || out_.reported(Code::bad_rule) ||
        header.find_first_of("$!\x1A") != std::string_view::npos)
      note.withdraw_edits();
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
      size_.placing_grid = grid_;
      const Point corner = corner_on(*grid_, size_.header);
      out_.send(&Sink::on_block, {{offset, 0, piece_.line}, corner});
      place(corner);
    }
    if (has_header_) return;
    out_.header_line = 0;
    if (needs_header_) hold(Code::missing_header, piece_.span());
  }

  [[gnu::noinline]] void settle_notes() {
    // Damage may have changed the size of the body, so a size that is taken from it is a guess.
    const bool is_sound = out_.result().damage == 0;
    if (HeldNote* const note = out_.held(Code::size_mismatch)) {
      note->diagnostic.fix.safe = is_sound;
      size_.settle_excess(*note, body_size());
    }
    if (HeldNote* const note = out_.held(Code::missing_header)) {
      note->diagnostic.fix.safe = is_sound && ended_;
      SizeCheck::settle_missing_header(*note, body_size(), note->diagnostic.excerpt_offset);
      // Golly takes a header below a `#r` line for cells, and a header with no rule asks for two
      // states.
      if (has_rule_ || has_bare_states_) note->withdraw_edits();
    }
    // What a capital means is told from the other letters of its line and of those above.
    const bool guesses_letters = has_bare_states_ || capitals_.are_mixed();
    if (guesses_letters) out_.withdraw_edits(Code::odd_cell);
    // Whether bad bytes are words is told line by line too, and so is a word with no header.
    if (is_amid_token() || (!has_header_ && has_rule_) ||
        (has_moved_line_end() && (guesses_letters || out_.reported(Code::bad_cell)))) {
      out_.withdraw_edits(Code::odd_count);
      out_.withdraw_edits(Code::split_count);
    }
    if (out_.reported(Code::bad_cell) || (!has_header_ && has_rule_))
      out_.withdraw_edits(Code::stray_count);
    // With no run before it, a `!` at the start of a line is a comment of plaintext.
    if (body_size().width != 0) return;
    for (const Code code : {Code::stray_count, Code::joined_lines, Code::missing_header})
      out_.withdraw_edits(code);
  }

  void set_two_states(bool two) {
    two_states_ = two;
    dead_letter_ = two ? rle::alphabet::dead : rle::alphabet::dot;
    if (short_cut_ != nullptr) short_cut_->set_letters(two, capitals_.has_dot());
  }

  void set_rule(Span span, const rules::RuleFacts& facts, bool is_in_piece = true) {
    has_rule_ = true;
    size_.has_grid = facts.grid.has_value();
    set_two_states(!facts.has_state_letters());
    send_rule(span, facts.text, facts);
    update_safe_area();
    if (is_in_piece) report_oddity_of(facts);
  }

  RunShortCut* short_cut_ = nullptr;
  SizeCheck size_;
  std::uint64_t body_end_ = 0;  // the offset after the latest line of tokens
  Capitals capitals_;
  std::string_view rule_beside_;  // a word that has no header
  bool needs_header_;
  bool has_bare_states_;  // It is in the letters of states, with no header to say so.
  bool two_states_ = true;
  bool has_header_ = false;
  bool has_rule_ = false;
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
