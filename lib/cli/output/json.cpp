#include "cli/output/json.hpp"

#include "cli/output/output.hpp"

namespace lifesax::cli {

Json json_of(const Diagnostic& diagnostic) {
  return {{"code", name(diagnostic.code)},    {"severity", name(diagnostic.severity)},
          {"offset", diagnostic.span.offset}, {"length", diagnostic.span.length},
          {"line", diagnostic.span.line},     {"column", diagnostic.column},
          {"message", diagnostic.message}};
}

Json json_of(const std::optional<BoundedGrid>& grid) {
  if (!grid) return nullptr;
  return {
      {"topology", std::string{grid->topology}}, {"width", grid->width}, {"height", grid->height}};
}

Json json_head(const std::string& file, const Result& result) {
  return {{"file", file},
          {"bytes", result.offset},
          {"format", result.format ? Json(name(*result.format)) : Json()},
          {"status", name(result.status)}};
}

void add_diagnostics(Json& object, const Result& result, const std::vector<Diagnostic>& first) {
  object["notes"] = result.notes;
  object["damage"] = result.damage;
  Json& list = object["diagnostics"] = Json::array();
  for (const Diagnostic& diagnostic : first) list.push_back(json_of(diagnostic));
}

namespace {

std::string as_ascii(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string json_string(std::string_view text) {
  const auto needs_escape = [](char byte) {
    return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  };
  if (std::any_of(text.begin(), text.end(), needs_escape)) return as_ascii(text);
  return ('"' + std::string{text}) += '"';
}

void print_json(const Json& object) { standard_output() << as_ascii(object) + '\n'; }

}  // namespace lifesax::cli
