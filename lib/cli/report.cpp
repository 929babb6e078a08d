#include "report.hpp"

#include "input.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lifesax::cli {
namespace {

constexpr std::uint64_t max_shown = 100;
// Bytes of the line shown before the caret, and in all.
constexpr std::size_t max_before = 48;
constexpr std::size_t max_excerpt = 72;

std::size_t characters(std::string_view utf8) {
  return static_cast<std::size_t>(
      std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string excerpt_with_caret(const Diagnostic& diagnostic, int descriptor) {
  const std::string_view line = diagnostic.excerpt;
  const auto at = static_cast<std::size_t>(diagnostic.span.offset - diagnostic.excerpt_offset);
  const std::size_t start = at - std::min(at, max_before);
  const std::string_view after = line.substr(at, max_excerpt - (at - start));

  const bool cut_left = diagnostic.column - 1 > at - start;
  const std::string left = (cut_left ? "…" : "") + printable(line.substr(start, at - start));
  const std::string right = printable(after) + (at + after.size() < line.size() ? "…" : "");
  const std::size_t marked = characters(printable(after.substr(0, diagnostic.span.length)));
  const std::string caret = '^' + std::string(std::max<std::size_t>(marked, 1) - 1, '~');
  return fmt::format("  {}{}\n  {:{}}{}\n", left, right, "", characters(left),
                     painted(descriptor, style::green, caret));
}

}  // namespace

void Report::add(const Diagnostic& diagnostic) {
  if (!diagnostic.is_damage() && !with_notes_) return;
  if (++(diagnostic.is_damage() ? others_ : notes_) > max_shown) return;

  const std::string place =
      fmt::format("{}:{}:{}:", display_name(file_), diagnostic.span.line, diagnostic.column);
  const std::string_view colour = diagnostic.is_damage() ? style::red : style::cyan;
  text_ += fmt::format("{} {} {} [{}]\n", painted(descriptor_, style::bold, place),
                       painted(descriptor_, colour, std::string{name(diagnostic.severity)} + ':'),
                       diagnostic.message, name(diagnostic.code));
  if (!diagnostic.excerpt.empty()) text_ += excerpt_with_caret(diagnostic, descriptor_);
}

std::string Report::text() const {
  const std::uint64_t more_notes = notes_ - std::min(notes_, max_shown);
  const std::uint64_t more_damage = others_ - std::min(others_, max_shown);
  if (more_notes + more_damage == 0) return text_;
  return text_ + fmt::format("{}: {} more not shown ({} damage, {} notes)\n", display_name(file_),
                             more_notes + more_damage, more_damage, more_notes);
}

}  // namespace lifesax::cli
