#include "formats/life/version.hpp"

#include "grammar/grammar.hpp"

namespace lifesax::grammar {
namespace {

constexpr auto zeros = *lit('0');
constexpr auto one_point_zero = zeros >> "1.0";

constexpr auto life106 = one_point_zero >> '6' >> zeros >> !digit;
constexpr auto up_to_105 = +lit('0') >> !digit                      // below 1
                           | zeros >> '1' >> !(-lit('.') >> digit)  // just 1
                           | one_point_zero >>
                                 (omit[x3::char_('0', '4')] | -lit('5') >> zeros >> !digit);

}  // namespace

Edition read_version(std::string_view text) {
  if (matches(text, life106)) return Edition::life106;
  return matches(text, up_to_105) ? Edition::up_to_105 : Edition::newer;
}

}  // namespace lifesax::grammar
