// The names of the public enumerations.
#include "core/messages.hpp"

namespace lifesax {
namespace {

template <class Enum, class... Names>
std::string_view pick(Enum value, Names... names) {
  const std::array<std::string_view, sizeof...(Names)> all{names...};
  const auto index = static_cast<std::size_t>(value);
  return index < all.size() ? all[index] : "unknown";
}

}  // namespace

std::string_view name(Description::Kind kind) noexcept {
  return pick(kind, "description", "comment", "name", "author", "rule-definition", "setting");
}

std::string_view name(Status status) noexcept {
  return pick(status, "ok", "damaged", "unsupported");
}

std::string_view name(Severity severity) noexcept {
  return pick(severity, "note", "damage", "fatal");
}

std::string_view name(Code code) noexcept {
  const auto index = static_cast<std::size_t>(code);
  return index < core::code_facts.size() ? core::code_facts[index].name : "unknown";
}

}  // namespace lifesax
