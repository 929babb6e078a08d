// How dblife is told from other formats.
#include "core/sample.hpp"
#include "formats/dblife/format.hpp"
#include "formats/dblife/grammar.hpp"

namespace lifesax::formats {
namespace {

bool moves_the_corner(std::string_view line) {
  return grammar::matches(line, grammar::dblife::moves);
}

// Golly knows dblife with no moves by its counts, below `!` comments. One count below the first row
// is more likely a damaged byte of plaintext.
bool has_counted_rows(const core::Sample& sample) {
  if (!sample.first_line.starts_with('!')) return false;
  std::size_t rows = 0;
  std::size_t weight = 0;
  bool only_rows = true;
  sample.for_each([&](const core::Piece& piece, core::LineKind kind) {
    if (kind != core::LineKind::content || !piece.first()) return true;
    only_rows = piece.last && grammar::matches(piece.text, grammar::dblife::sound_row);
    ++rows;
    if (piece.text.find_first_of("0123456789") != std::string_view::npos)
      weight += rows == 1 ? 2 : 1;
    return only_rows;
  });
  return only_rows && weight >= 2;
}

core::Bid bid_for_dblife(const core::Sample& sample) {
  if (sample.first_content_is(moves_the_corner)) return {core::Evidence::signature, Format::dblife};
  return {has_counted_rows(sample) ? core::Evidence::first_content : core::Evidence::none,
          Format::dblife};
}

}  // namespace

core::Recognition dblife_recognition() {
  return {.bid = bid_for_dblife, .opens_pattern = moves_the_corner};
}

}  // namespace lifesax::formats
