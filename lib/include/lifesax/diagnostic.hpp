/// Notes, damage and fatal errors: what a parser found wrong, and where.
#pragma once

#include <lifesax/codes.h>
#include <lifesax/events.hpp>

namespace lifesax {

/// How much a diagnostic matters.
enum class Severity : std::uint8_t {
  note,    ///< the cells are what the author meant
  damage,  ///< cells may be wrong or missing; the parse goes on
  fatal,   ///< the parse ends
};

/// What was found, such as Code::bad_cell; codes.h lists them. Values never change, but new ones
/// may come.
enum class Code : std::uint8_t {
#define LIFESAX_ENUMERATOR(enumerator, constant, name, severity, message) enumerator,
  LIFESAX_FOR_EACH_CODE(LIFESAX_ENUMERATOR)
#undef LIFESAX_ENUMERATOR
};

/// The enumerator's own spelling. Static and NUL-terminated.
LIFESAX_API std::string_view name(Severity severity) noexcept;

/// The stable name of a code, such as "bad-cell". Static and NUL-terminated.
LIFESAX_API std::string_view name(Code code) noexcept;

/// One finding. It follows the event of the line, or piece of a line, that proves it.
struct Diagnostic {
  Span span;
  std::uint64_t column = 0;  ///< in bytes, from 1
  Code code = Code::bad_cell;
  Severity severity = Severity::damage;
  /// One English sentence with no text from the file. Static and NUL-terminated.
  std::string_view message;
  /// The line or piece that holds the span, or nothing. Lasts only for the call.
  std::string_view excerpt;
  std::uint64_t excerpt_offset = 0;  ///< where the excerpt starts in the input

  /// Whether cells may be wrong or missing: true for damage and for fatal errors.
  [[nodiscard]] bool is_damage() const noexcept { return severity != Severity::note; }
};

}  // namespace lifesax
