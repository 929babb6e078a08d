/// Showing diagnostics, and other text from a file, to people.
#pragma once

#include <lifesax/diagnostic.hpp>

#include <string>

namespace lifesax {

/// Spells out control characters and bytes that are not UTF-8, as in `\x1b`, so that no file can
/// command a terminal or reorder a line.
LIFESAX_API std::string printable(std::string_view text);

/// As a compiler would print it: `file:3:2: damage: … [bad-cell]`, and then, if the diagnostic
/// still has its excerpt, the line with a caret under it. Each line ends in '\n'.
LIFESAX_API std::string format_diagnostic(const Diagnostic& diagnostic, std::string_view file,
                                          bool with_colour = false);

}  // namespace lifesax
