#include "formats/plaintext/typed_style.hpp"

#include "formats/plaintext/typed_grammar.hpp"

namespace lifesax::formats {
namespace {

namespace typed = grammar::typed_grid;
using grammar::matches;

constexpr std::string_view dividers = ";,\t ";

// A `#` opens a comment, unless all the input is a grid of them.
bool is_grid_of_hashes(const core::Sample& sample) {
  bool only_cells = sample.starts_at_top;
  bool has_hash = false;
  sample.for_each([&](const core::Piece& piece, core::LineKind /*kind*/) {
    has_hash = has_hash || piece.text.find('#') != std::string_view::npos;
    return only_cells =
               only_cells && piece.text.find_first_not_of("#.- \t") == std::string_view::npos;
  });
  return only_cells && has_hash;
}

// A first row with `NaN` in it must not pass for a title. Such a row is mostly values, or leaves
// empty the first column, in which a title would stand.
bool is_title(std::string_view line) {
  if (!matches(line, typed::title)) return false;
  std::size_t values = 0;
  std::size_t words = 0;
  for (std::size_t start = 0, end = 0; start < line.size(); start = end + 1) {
    end = std::min(line.find_first_of(dividers, start), line.size());
    const std::string_view field = line.substr(start, end - start);
    if (!field.empty()) ++(matches(field, typed::live_value | typed::dead_value) ? values : words);
  }
  const bool skips_first_column = line.find_first_of(",;") == 0 && words == 1;
  return values <= words && !skips_first_column;
}

class StyleFinder {
 public:
  explicit StyleFinder(const core::Sample& sample) : sample_{sample} {}

  core::Bid bid() {
    style_.hashes_are_cells = is_grid_of_hashes(sample_);
    // Most drawings have none of the characters that any style needs.
    if (!style_.hashes_are_cells && sample_.census().count(";,\t -01") == 0) return {};
    std::size_t tabs = core::piece_size;
    const std::uint64_t start = for_each_row([&](std::string_view row) {
      const std::size_t indent = std::min(row.find_first_not_of('\t'), row.size());
      tabs = std::min(tabs, indent);
      if (row.size() > 1 && matches(row.substr(row.size() - 2), typed::end_of_statement))
        row.remove_suffix(1);
      census_.add(row.substr(indent));
      size_ += row.size() - indent;
      has_uneven_rows_ = has_uneven_rows_ || (row_size_ != 0 && row.size() != row_size_);
      row_size_ = row.size();
      is_partial_ = is_partial_ || row.size() >= core::piece_size - core::longest_markup;
      const std::string_view cells = row.substr(std::min(row.find_first_not_of(" \t"), row.size()));
      has_wide_gap_ = has_wide_gap_ || cells.find("  ") != std::string_view::npos;
      divided_minus_plain_rows_ += cells.find_first_of(dividers) != std::string_view::npos ? 1 : -1;
    });
    style_.tabs = static_cast<std::uint16_t>(tabs);
    if (size_ == 0 || !(is_parted() || is_dense())) return {};

    core::Bid bid{core::Evidence::tokens, Format::grid,   start, {},
                  make_typed_grid_reader, style_.packed()};
    if (style_.divider == ' ' && !is_numeric()) {
      bid.other_reading =
          "the spaces are read as gaps between cells; --format plaintext reads each as a dead cell";
    }
    return bid;
  }

 private:
  template <class Visit>
  std::uint64_t for_each_row(Visit visit) const {
    if (!style_.hashes_are_cells) {
      return sample_.for_each_below_titles(is_title,
                                           [&](std::string_view row) { return visit(row), true; });
    }
    sample_.for_each([&](const core::Piece& piece, core::LineKind /*kind*/) {
      if (piece.first()) visit(piece.text);
      return true;
    });
    return 0;
  }

  [[nodiscard]] bool is_numeric() const { return census_.count("01eE") != 0; }

  // Gives whether nine tenths of the content are these bytes. The rest may be damage.
  [[nodiscard]] bool is_mostly(std::string_view bytes) const {
    return 10 * std::size_t{census_.count(bytes)} >= 9 * size_;
  }

  [[nodiscard]] bool is_ones_among_spaces() const {
    return census_.count('1') != 0 && census_.count('0') == 0 && census_.count(' ') != 0 &&
           is_mostly("1 ");
  }

  bool is_parted() {
    const auto* const divider = std::find_if(dividers.begin(), dividers.end(),
                                             [&](char byte) { return census_.count(byte) != 0; });
    if (divider == dividers.end()) return false;
    Values values{*divider};
    for_each_row([&](std::string_view row) { values.add(row.substr(style_.tabs)); });

    // Two columns of numbers are pairs. A drawing is parted only if it spells out its dead cells,
    // since otherwise the spaces are those.
    const std::size_t least_columns = is_numeric() && !sample_.named ? 3 : 2;
    const bool is_irregular = values.bad != 0 || has_wide_gap_;
    const bool spaces_could_be_cells =
        *divider == ' ' &&
        (is_numeric() ? is_ones_among_spaces() && (is_irregular || has_uneven_rows_)
                      : is_irregular || values.dead == 0);
    const std::size_t columns = values.live + values.dead == 0 ? values.column : values.columns;
    if ((values.live == 0 && !is_partial_) || columns < least_columns ||
        9 * values.bad > values.live + values.dead || spaces_could_be_cells)
      return false;
    style_.divider = *divider;
    style_.spells_dead_cells = values.dead != 0;
    return true;
  }

  [[nodiscard]] bool is_dense() const {
    const bool has_letters = census_.count("XxOo*") != 0 || is_partial_;
    // A divider on most rows is no damage: `10000000,100` is a pair of numbers.
    const bool has_bits = (census_.count('1') != 0 || is_partial_) &&
                          (sample_.named || divided_minus_plain_rows_ <= 0);
    return style_.hashes_are_cells || (has_bits && is_mostly("01")) || is_ones_among_spaces() ||
           (has_letters && census_.count('-') != 0 && census_.count('.') == 0 &&
            is_mostly("XxOo*-")) ||
           (has_letters && style_.tabs != 0 && is_mostly("XxOo*. "));
  }

  // Counts the values of rows.
  struct Values {
    void add(std::string_view row) {
      column = 0;
      grammar::match(row, *typed::parted_token(divider), *this);
    }

    void on(typed::Divider, grammar::Text /*byte*/) { column += divider == ' ' ? 0 : 1; }

    void on(typed::ValuePart, grammar::Text value) {
      ++(matches(value.view, typed::live_value)   ? live
         : matches(value.view, typed::dead_value) ? dead
                                                  : bad);
      columns = std::max(columns, divider == ' ' ? ++column : column + 1);
    }

    char divider;
    std::size_t column = 0;
    std::size_t columns = 0;
    std::size_t live = 0;
    std::size_t dead = 0;
    std::size_t bad = 0;
  };

  const core::Sample& sample_;
  TypedStyle style_;
  core::Census census_;
  std::size_t size_ = 0;
  std::size_t row_size_ = 0;  // of the latest
  // The sample lacks the end of the input or of a long row, where all the live cells may be.
  bool is_partial_ = !sample_.ends_with_line;
  bool has_uneven_rows_ = false;
  bool has_wide_gap_ = false;
  int divided_minus_plain_rows_ = 0;  // rows that have a divider, less those that have none
};

}  // namespace

core::Bid bid_for_typed_grid(const core::Sample& sample) { return StyleFinder{sample}.bid(); }

}  // namespace lifesax::formats
