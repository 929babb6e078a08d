// The lines of an RLE file: directives, the header, and what follows the `!`.
#include "grammar/rule.hpp"
#include "stream/rle_body.hpp"

#include <utility>

namespace lifesax::stream {
namespace {

namespace rle = grammar::rle;
using grammar::Integer;
using grammar::Text;

struct HeaderFields {
  std::optional<std::uint64_t> width;
  std::optional<std::uint64_t> height;
  std::string_view rule;

  void on(rle::Field, Text key, Text value) {
    const auto is = [&](std::string_view word) {
      return grammar::matches(key.view, grammar::keyword(word) >> grammar::eoi);
    };
    if (is("x")) width = size_in(value);
    if (is("y")) height = size_in(value);
    if (is("rule")) rule = value.view;
  }

  static std::optional<std::uint64_t> size_in(Text value) {
    if (grammar::matches(value.view, rle::whole_plane)) return max_size;
    grammar::Natural size;
    if (!grammar::matches(value.view, rle::size, size) || !size.fits) return std::nullopt;
    return size.value;
  }
};

class RleReader final : public RleBody {
 public:
  using RleBody::on;
  using RleBody::RleBody;

  [[gnu::flatten]] void read_plain(Lines& lines) override {
    while (!halted() && !ended_ && lines.take_plain(piece_))
      grammar::match(piece_.text, rle::line, *this);
  }

  void finish(Span end, std::uint64_t column) override {
    if (!ended_) out_.report(Code::unexpected_end, end, column, message_for(Code::unexpected_end));
  }

  void on(rle::BodyLine) {
    expect_more_cells();
    if (!std::exchange(in_body_, true) && !has_header_) report(Code::missing_header);
  }

  void on(rle::Bang, Text bang, Text after) {
    end_body(bang);
    ended_ = true;
    if (after.view.empty() && piece_.last) return;
    describe(Description::Kind::comment, piece_.span(after.view), after.view);
    look_for_second_pattern(after.view);
  }

  // Cells that were sent cannot move, so a position below them is ignored.
  void on(rle::Position, Integer x, Integer y) {
    if (!x.fits || !y.fits) return on(rle::BadPosition{});
    if (in_body_) return report(Code::misplaced_line);
    out_.send(&Sink::on_block, {piece_.span(), {x.value, y.value}});
    place({x.value, y.value});
  }

  void on(rle::BadPosition) {
    if (!in_body_) {
      out_.send(&Sink::on_block, {.span = piece_.span(), .origin = {}, .guessed = true});
      place({});
    }
    report(Code::bad_position);
  }

  void on(rle::RuleLine, Text text) {
    if (has_rule_) return report(Code::misplaced_line);
    send_rule(piece_.span(), text.view);
    if (in_body_) report(Code::misplaced_line);
  }

  [[gnu::noinline]] void on(rle::HeaderLine) {
    if (std::exchange(has_header_, true) || in_body_ || !piece_.last) {
      return report(Code::bad_header);
    }
    HeaderFields fields;
    grammar::match(piece_.text, rle::header, fields);
    const bool readable = fields.width && fields.height;
    if (readable) {
      out_.send(&Sink::on_header, {piece_.span(), *fields.width, *fields.height});
      claim_size(*fields.width, *fields.height);
    }
    // Even a bad header's rule counts, since it says what the letters of the body mean.
    if (!fields.rule.empty()) {
      const bool second = has_rule_;
      send_rule(piece_.span(fields.rule), fields.rule);
      if (second) report(Code::misplaced_line, piece_.span(fields.rule));
    }
    if (!readable) report(Code::bad_header);
  }

 private:
  void read_line() override {
    if (piece_.text.empty()) return;
    if (ended_) {
      grammar::match(piece_.text, rle::trailing_line, *this);
      look_for_second_pattern(piece_.text);
    } else {
      grammar::match(piece_.text, rle::line, *this);
    }
  }

  void read_more_cells() override { grammar::match(resume_piece(), rle::body, *this); }

  void send_rule(Span span, std::string_view text) {
    const Rule rule{span, text, grammar::read_rule(text)};
    has_rule_ = true;
    set_two_states(rule.masks.has_value());
    out_.send(&Sink::on_rule, rule);
  }

  void look_for_second_pattern(std::string_view text) {
    if (grammar::matches(text, grammar::rle_header_start)) {
      report_once(Code::second_pattern, piece_.span(text));
    }
  }

  bool has_header_ = false;
  bool has_rule_ = false;
  bool in_body_ = false;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Reader> make_rle_reader(const ReaderSetup& setup) {
  return std::make_unique<RleReader>(setup);
}

}  // namespace lifesax::stream
