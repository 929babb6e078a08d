// Where an RLE pattern ends, among other text.
#include "formats/rle/format.hpp"
#include "formats/rle/grammar.hpp"
#include "formats/rle/header.hpp"

namespace lifesax::formats {
namespace {

std::size_t find_end_of_rle(std::string_view line) {
  using namespace grammar;
  std::size_t bang = line.find('!');
  if (bang == std::string_view::npos || matches(line, indent >> '#')) return std::string_view::npos;
  // On the header's line, a `!` may be in a remark.
  if (matches(line, rle::header_start)) {
    const std::string_view body = RleHeader::read(line, true).body;
    if (body.empty()) return std::string_view::npos;
    bang = line.find('!', line.size() - body.size());
  }
  return bang == std::string_view::npos ? bang : bang + 1;
}

bool has_named_rule(std::string_view header) {
  // Reading a header is a good part of reading a small pattern, so Conway's rule is told at once.
  if (header.ends_with("= B3/S23")) return false;
  const std::optional<grammar::RuleFacts> rule = RleHeader::read(header, true).rule;
  return rule && rule->family == RuleFamily::named;
}

bool opens_definition(std::string_view line) {
  return grammar::matches(line, "@RULE" >> grammar::rle::end_of_value);
}

}  // namespace

core::Splitting rle_splitting() {
  return {.find_end = find_end_of_rle,
          .may_have_appendix = has_named_rule,
          .opens_appendix = opens_definition};
}

}  // namespace lifesax::formats
