// The one set of options that load and the packages read with. A package turns its own language's
// values into names and numbers, and leaves their meaning and their defaults to this file.
#pragma once

#include <lifesax/formats.hpp>
#include <lifesax/pattern.hpp>
#include <lifesax/run_reader.hpp>

#include <algorithm>

namespace lifesax::io {

// A task is what the caller wants of an input. The JavaScript package passes these as numbers.
enum class Task : std::uint8_t { sum_up, list_runs, load_cells, load_each };

// Only loading keeps every cell, so the other tasks have the parser's own, wider limits.
inline LoadOptions default_options(Task task) {
  if (task == Task::load_cells || task == Task::load_each) return {};
  const Options parser;
  return {.max_cells = parser.max_tree_cells,
          .max_bytes = parser.max_bytes,
          .max_nodes = parser.max_nodes,
          .summary = task == Task::sum_up ? SummaryOptions{} : ReadOptions{}.summary};
}

// Gives false if no limit has that name.
inline bool set_limit(LoadOptions& options, std::string_view name, std::uint64_t value) {
  const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(value, SIZE_MAX));
  if (name == "max_cells") {
    options.max_cells = options.transform.max_runs = value;
  } else if (name == "max_bytes") {
    options.max_bytes = value;
  } else if (name == "max_nodes") {
    options.max_nodes = value;
  } else if (name == "max_memory") {
    options.summary.max_memory = value;
  } else if (name == "max_text") {
    options.summary.max_text = size;
  } else if (name == "max_diagnostics") {
    // A refusal needs room for the diagnostic that gives its reason.
    options.summary.max_diagnostics = std::max<std::size_t>(size, 1);
  } else {
    return false;
  }
  return true;
}

inline std::optional<Format> format_named(std::string_view name) {
  for (const FormatInfo& format : all_formats()) {
    if (format.name == name) return format.format;
  }
  return std::nullopt;
}

// A package keeps the codes of a pattern's notes, since those tell a writer of what was not read.
inline std::vector<int> codes_of_notes(const Summary& summary) {
  std::vector<int> codes;
  for (const Diagnostic& diagnostic : summary.diagnostics) {
    if (!diagnostic.is_damage()) codes.push_back(static_cast<int>(diagnostic.code));
  }
  return codes;
}

inline void restore_notes(Summary& summary, const std::vector<int>& codes) {
  for (const int code : codes)
    summary.diagnostics.push_back({{}, 1, static_cast<Code>(code), Severity::note, {}, {}});
}

inline ReadOptions read_options(Task task, const LoadOptions& options) {
  Transform transform = options.transform;
  // A list of runs may be far longer than memory, but those that a turn makes have to wait there.
  if (task != Task::list_runs) transform.max_runs = options.max_cells;
  return {.parser = {options.format, options.max_bytes, options.max_cells, options.max_nodes,
                     task == Task::load_each},
          .region = options.region,
          .summary = options.summary,
          .gives_runs = task != Task::sum_up,
          .progress = options.progress,
          .transform = transform};
}

}  // namespace lifesax::io
