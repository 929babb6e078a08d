// How macrocell is told from other formats.
#include "core/detect/sample.hpp"
#include "formats/macrocell/format.hpp"
#include "formats/macrocell/grammar.hpp"

namespace lifesax::formats {
namespace {

bool is_macrocell_signature(std::string_view line) {
  return grammar::matches(line, grammar::macrocell::signature);
}

bool is_node(std::string_view line) {
  using namespace grammar;
  return matches(line, omit[macrocell::numbers] | *one_of(".$") >> '*' >> *macrocell::drawn >> eoi);
}

core::Bid bid_for_macrocell(const core::Sample& sample) {
  const auto offset = sample.find(core::LineKind::header, is_macrocell_signature);
  return {offset ? core::Evidence::signature : core::Evidence::none, Format::macrocell,
          offset.value_or(0)};
}

}  // namespace

core::Recognition macrocell_recognition() {
  return {.bid = bid_for_macrocell,
          .is_header = is_macrocell_signature,
          .starts_pattern = is_macrocell_signature,
          .is_cells = is_node};
}

}  // namespace lifesax::formats
