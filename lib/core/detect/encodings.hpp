// Names what has been done to a text that only a decoder or its sender could undo. Each message
// gives the cause, and what the user should do.
#pragma once

#include "core/detect/sample.hpp"

namespace lifesax::core {

inline constexpr std::string_view advice_for_mail =
    "this is quoted-printable text; decode it first, as by saving it from a mail program";

// Whether quoted-printable has broken a long line here.
bool ends_in_soft_break(std::string_view line);

// Gives the cause, if a line that could not be read shows one.
std::string_view name_encoding(std::string_view line);

// Gives the cause if the top of an input leaves no doubt, so that it should not be read at all.
std::string_view name_certain_encoding(const Sample& sample);
// Gives the likely cause for an input that no format has claimed, if there is one.
std::string_view name_likely_encoding(const Sample& sample);

}  // namespace lifesax::core
