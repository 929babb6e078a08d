// How an apgcode is told from other formats.
#include "core/detect/sample.hpp"
#include "formats/apgcode/format.hpp"
#include "formats/apgcode/grammar.hpp"

namespace lifesax::formats {
namespace {

bool is_apgcode(std::string_view line) {
  using namespace grammar;
  return matches(line, apgcode::prefix >> +(any - space) >> eoi);
}

bool is_whole_apgcode(std::string_view word) {
  using namespace grammar;
  return matches(word, apgcode::prefix >> +apgcode::base36 >> eoi);
}

bool is_apgcode_without_cells(std::string_view line) {
  return grammar::matches(line, grammar::apgcode::code_without_cells);
}

bool has_layers(std::string_view line) {
  return grammar::matches(line, grammar::apgcode::code_with_layers);
}

bool is_any_code(std::string_view line) {
  return is_apgcode_without_cells(line) || has_layers(line) || is_apgcode(line);
}

core::Bid bid_for_apgcode(const core::Sample& sample) {
  using core::Evidence;
  // Each test goes over the top of the input, so most inputs are spared all but this one.
  if (!sample.first_content_is(is_any_code)) return {Evidence::none, Format::apgcode};
  if (sample.first_content_is(is_apgcode_without_cells)) {
    return {.evidence = Evidence::first_content,
            .refusal = "this apgcode holds no cells; only those that start with xs, xp or xq do"};
  }
  if (sample.first_content_is(has_layers)) {
    return {.evidence = Evidence::first_content,
            .refusal =
                "this apgcode has several layers of states, which mean nothing without its rule"};
  }
  return {Evidence::first_content, Format::apgcode};
}

}  // namespace

core::Recognition apgcode_recognition() {
  return {.bid = bid_for_apgcode, .is_cells = is_apgcode, .is_word = is_whole_apgcode};
}

}  // namespace lifesax::formats
