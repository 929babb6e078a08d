// How dblife is told from other formats. With no line of moves it cannot be told from damaged
// plaintext.
#include "core/sample.hpp"
#include "formats/dblife/format.hpp"
#include "formats/dblife/grammar.hpp"

namespace lifesax::formats {
namespace {

bool moves_the_corner(std::string_view line) {
  return grammar::matches(line, grammar::dblife::moves);
}

core::Bid bid_for_dblife(const core::Sample& sample) {
  return {
      sample.first_content_is(moves_the_corner) ? core::Evidence::signature : core::Evidence::none,
      Format::dblife};
}

}  // namespace

core::Recognition dblife_recognition() {
  return {.bid = bid_for_dblife, .opens_pattern = moves_the_corner};
}

}  // namespace lifesax::formats
