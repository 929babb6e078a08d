#include "cli/output/report.hpp"

#include "cli/input/input.hpp"
#include "cli/output/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifesax::cli {
namespace {

constexpr std::uint64_t max_shown = 100;

// These notes are about what the user has asked for, or say that the result is only one of those
// that the file could give. So every command shows them.
bool always_shows(Code code) {
  return code == Code::rule_has_direction || code == Code::grid_not_turned ||
         code == Code::second_pattern || code == Code::timeline || code == Code::two_readings;
}

}  // namespace

void Report::add(const Diagnostic& diagnostic) {
  const bool is_urgent = diagnostic.is_damage() || always_shows(diagnostic.code);
  if (!is_urgent && !with_notes_) return;
  // The reason for a refusal, and each of those notes, comes once and so needs no limit.
  const bool comes_once = is_urgent && diagnostic.severity != Severity::damage &&
                          shown_once_.insert(diagnostic.code).second;
  if (!comes_once && ++(diagnostic.is_damage() ? others_ : notes_) > max_shown) return;

  text_ += format_diagnostic(diagnostic, display_name(file_), takes_colour(descriptor_));
}

std::string Report::text() const {
  const std::uint64_t more_notes = notes_ - std::min(notes_, max_shown);
  const std::uint64_t more_damage = others_ - std::min(others_, max_shown);
  if (more_notes + more_damage == 0) return text_;
  return text_ + fmt::format("{}: {} more not shown ({} damage, {} notes)\n", display_name(file_),
                             more_notes + more_damage, more_damage, more_notes);
}

}  // namespace lifesax::cli
