// The JSON that more than one command prints.
#pragma once

#include "cli/command.hpp"

#include <nlohmann/json.hpp>

namespace lifesax::cli {

using Json = nlohmann::ordered_json;

Json json_of(const Diagnostic& diagnostic);
Json json_of(const std::optional<BoundedGrid>& grid);

// `file`, `bytes`, `format` and `status`.
Json json_head(const std::string& file, const Result& result);
// Adds `notes`, `damage` and `diagnostics`.
void add_diagnostics(Json& object, const Result& result, const std::vector<Diagnostic>& first);

// The text in quotes, escaped as print_json would.
std::string json_string(std::string_view text);

// Prints the object to standard output, as one line of ASCII.
void print_json(const Json& object);

}  // namespace lifesax::cli
