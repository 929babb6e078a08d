#include "stream/detector.hpp"

#include "grammar/signs.hpp"
#include "grammar/version.hpp"

#include <numeric>
#include <utility>

namespace lifesax::stream {

namespace signs = grammar::signs;
using grammar::matches;

namespace {

bool is_life(Format format) { return format == Format::life105 || format == Format::life106; }

std::optional<Foreign> by_magic(std::string_view first_line) {
  if (matches(first_line, signs::utf16)) return Foreign::utf16;
  if (matches(first_line, signs::zip)) return Foreign::zip;
  if (matches(first_line, signs::gzip)) return Foreign::gzip;
  if (matches(first_line, signs::tar)) return Foreign::tar;
  if (matches(first_line, signs::rle_3d)) return Foreign::rle_3d;
  return std::nullopt;
}

}  // namespace

// Takes the grammar's actions for one line.
class Detector::Listener {
 public:
  Listener(Detector& detector, const Piece& piece) : detector_{detector}, piece_{piece} {}

  template <Description::Kind kind>
  void on(grammar::Remark<kind>, grammar::Text) {}

  void on(signs::VersionLine, grammar::Text number) {
    const bool list = grammar::read_version(number.view) == grammar::Edition::life106;
    detector_.see_header(list ? Format::life106 : Format::life105, piece_.offset);
  }
  void on(signs::RleHeader) { detector_.see_header(Format::rle, piece_.offset); }
  void on(signs::Macrocell) { detector_.foreign_ = Foreign::macrocell; }
  void on(signs::MCell) { detector_.foreign_ = Foreign::mcell; }
  void on(signs::BlockDirective) { detector_.has_blocks_ = true; }
  void on(signs::SectionDirective) { detector_.has_sections_ = true; }
  void on(signs::OtherDirective) {}
  void on(signs::Content) { detector_.in_content_ = true; }

 private:
  Detector& detector_;
  const Piece& piece_;
};

void Detector::read(const Piece& piece) {
  if (refused_) return;
  if (piece.first()) {
    in_content_ = false;
    if (!piece.text.empty()) read_line(piece);
  }
  if (in_content_) read_content(piece);
  if (!past_preamble_) preamble_end_ = piece.offset + piece.text.size();
}

void Detector::read_line(const Piece& piece) {
  if (!std::exchange(has_lines_, true)) {
    starts_with_bang_ = piece.text.front() == '!';
    foreign_ = by_magic(piece.text);
    // An archive may hold a pattern's header as plain text, which must not outrank its own mark.
    if (foreign_ && !named_) {
      refused_ = past_preamble_ = true;
      return;
    }
  }
  Listener listener{*this, piece};
  if (grammar::match(piece.text, grammar::preamble_line, listener)) {
    if (content_ && runs_ == Runs::possible && piece.text == "!") runs_ = Runs::found;
    return;
  }
  if (!std::exchange(past_preamble_, true)) preamble_end_ = piece.offset;
  // A grid has no header to look for.
  decided_ = named_ == Format::plaintext || named_ == Format::grid;
  grammar::match(piece.text, signs::line, listener);
}

void Detector::read_content(const Piece& piece) {
  if (!content_) {
    content_ = piece.offset;
    starts_with_pair_ = matches(piece.text, grammar::two_integers);
    if (matches(piece.text, signs::dblife)) foreign_ = Foreign::dblife;
    if (!matches(piece.text, signs::starts_with_run)) runs_ = Runs::impossible;
  }
  if (!has_cells_ && piece.first()) {
    has_cells_ = matches(piece.text, grammar::only_cells | grammar::two_integers);
  }
  if (runs_ == Runs::possible && !matches(piece.text, signs::runs_so_far)) {
    runs_ = matches(piece.text, signs::runs_to_row_end) ? Runs::found : Runs::impossible;
  }
  if (starts_with_pair_ || starts_with_bang_ || has_blocks_) return;
  for (const char byte : piece.text) ++counts_[static_cast<unsigned char>(byte)];
}

void Detector::see_header(Format format, std::uint64_t offset) {
  if (named_ && *named_ != format && !(is_life(*named_) && is_life(format))) return;
  auto& first = format == Format::rle       ? rle_header_
                : format == Format::life106 ? life106_line_
                                            : life105_line_;
  if (!first) first = offset;
  decided_ = !has_cells_;
}

Verdict Detector::verdict() const {
  if (life106_line_) {
    return {named_.value_or(Format::life106),
            {},
            std::min(*life106_line_, life105_line_.value_or(*life106_line_))};
  }
  if (life105_line_) return {named_.value_or(Format::life105), {}, *life105_line_};
  if (rle_header_) return {Format::rle, {}, *rle_header_};
  if (foreign_ && !named_) return {std::nullopt, *foreign_};

  const std::optional<Format> format = named_ ? named_ : by_signs();
  // Above rows, a line starting with `!` might be a damaged row; above other content it is text.
  const bool rows = format == Format::life105;
  return {format, has_lines_ ? Foreign::unknown : Foreign::empty,
          rows ? preamble_end_ : content_.value_or(preamble_end_)};
}

std::optional<Format> Detector::by_signs() const {
  if (starts_with_pair_) return Format::life106;
  if (starts_with_bang_) return Format::plaintext;
  if (has_blocks_) return Format::life105;
  if (has_sections_) return Format::life106;
  if (runs_ == Runs::found) return Format::rle;
  return by_characters();
}

std::optional<Format> Detector::by_characters() const {
  const auto count = [&](char byte) { return counts_[static_cast<unsigned char>(byte)]; };
  const std::uint32_t all = std::accumulate(counts_.begin(), counts_.end(), std::uint32_t{0});
  const std::uint32_t ink =
      count('.') + count('O') + count('o') + count('*') + count('x') + count('X');
  if (2 * (ink + count(' ')) <= all) return std::nullopt;

  // Indented prose or code is mostly spaces too, but has far more kinds of character than a grid.
  constexpr std::ptrdiff_t kinds_in_text = 20;
  const auto kinds =
      std::count_if(counts_.begin(), counts_.end(), [](std::uint32_t n) { return n != 0; });
  if (kinds >= kinds_in_text && 2 * ink <= all - count(' ')) return std::nullopt;

  const std::uint32_t most =
      std::max({count('O'), count('o'), count('*'), count('x'), count('X'), 1U});
  if (count('O') == most) return Format::plaintext;
  if (count('*') == most && count(' ') <= count('.')) return Format::life105;
  return Format::grid;
}

}  // namespace lifesax::stream
