// A rule's description, as C sees it.
#include "capi/convert.hpp"

#include <new>

namespace {

// C is given a pointer to the base, which points into the source.
struct DescriptionForC : lifesax_rule_description {
  explicit DescriptionForC(std::string_view text)
      : lifesax_rule_description{}, source{lifesax::describe_rule(text)} {
    family = name(source.family).data();
    canonical = lifesax::capi::to_c(source.canonical);
    grid = lifesax::capi::to_c(source.grid);
    neighbours = source.neighbours;
    states = source.states.value_or(0);
    for (std::uint8_t state = 1; state != 0; ++state)
      is_alive[state] = source.is_alive(state) ? 1 : 0;
  }

  lifesax::RuleDescription source;
};

}  // namespace

lifesax_rule_description* lifesax_describe_rule(lifesax_text rule) try {
  return new DescriptionForC{rule.data == nullptr ? "" : std::string_view{rule.data, rule.size}};
} catch (const std::bad_alloc&) {
  return nullptr;
}

void lifesax_rule_description_free(lifesax_rule_description* description) {
  delete static_cast<DescriptionForC*>(description);
}
