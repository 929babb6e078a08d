// How MCell is told from other formats.
#include "core/detect/sample.hpp"
#include "formats/mcell/format.hpp"
#include "formats/mcell/grammar.hpp"

namespace lifesax::formats {
namespace {

bool is_mcell_signature(std::string_view line) {
  return grammar::matches(line, grammar::mcell::signature);
}

bool is_mcell_body(std::string_view line) { return line.starts_with("#L "); }

core::Bid bid_for_mcell(const core::Sample& sample) {
  const bool found = sample.find(core::LineKind::header, is_mcell_signature).has_value();
  return {found ? core::Evidence::signature : core::Evidence::none, Format::mcell};
}

}  // namespace

core::Recognition mcell_recognition() {
  return {.bid = bid_for_mcell,
          .is_header = is_mcell_signature,
          .starts_pattern = is_mcell_signature,
          .is_cells = is_mcell_body,
          .places_cells = is_mcell_body};
}

}  // namespace lifesax::formats
