#include "stream/messages.hpp"

#include <array>

namespace lifesax {
namespace {

struct Entry {
  std::string_view name;
  Severity severity;
  std::string_view message;
};

using enum Severity;

// In the order of Code.
constexpr auto entries = std::to_array<Entry>({
    {"newer-version", note, "this version is newer than 1.05, and is read as 1.05"},
    {"long-description", note, "Life 1.05 allows 78 characters in a description line"},
    {"many-descriptions", note, "Life 1.05 allows 22 description lines"},
    {"long-row", note, "Life 1.05 allows 80 cells in a row"},
    {"bad-rule", note, "this is not a rule like 23/3 or B3/S23, with digits from 0 to 8"},
    {"unknown-directive", note, "unknown directive; the line is skipped"},
    {"misplaced-line", note, "this line belongs once, above the first cell"},
    {"missing-position", note, "no position is given, so the block starts at 0, 0"},
    {"interrupted-block", note, "rows go on after a # line; they continue their block"},
    {"far-position", note, "other programs drop cells beyond 33,554,431 from the origin"},
    {"mixed-layout", note, "Life 1.05 holds rows and Life 1.06 coordinates; both are read"},
    {"odd-cell", note, "unusual cell character for this format; its meaning is clear"},
    {"stray-text", note, "text above the header is read as a comment"},
    {"missing-header", note, "this RLE has no header like 'x = 3, y = 3'"},
    {"size-mismatch", note, "cells lie outside the size in the header; they are kept"},
    {"split-count", note, "a blank or a line end breaks this count; its digits are joined"},
    {"second-pattern", note, "another pattern starts here; only the first is read"},
    {"bad-cell", damage, "this character is not a cell, and is read as a dead one"},
    {"bad-position", damage, "expected two 64-bit integers as a position; 0, 0 is a guess"},
    {"bad-coordinates", damage, "expected two integers, x and y; the line is skipped"},
    {"bad-header", damage, "expected one header like 'x = 3, y = 3', above the cells"},
    {"bad-count", damage, "a count must be at least 1 and fit 64 bits; the run is skipped"},
    {"out-of-range", damage, "cells outside 64-bit coordinates are left out"},
    {"unexpected-end", damage, "the pattern has no closing '!', so the file may be cut short"},
    {"bad-gzip", damage, "the gzip data is cut short or corrupt; what came before is kept"},
    {"xlife-include", damage,
     "Xlife includes and named parts are not followed, so cells are wrong"},
    {"unsupported-format", fatal,
     "not a Life pattern in Life 1.05, Life 1.06, plaintext, grid or RLE form; if it is one, name "
     "its format"},
    {"input-too-large", fatal,
     "the input is larger than the limit that was set for it, with --max-bytes or "
     "Options::max_bytes"},
    {"text-in-body", damage, "this line holds words and not cells, so it is skipped"},
    {"stray-count", note, "this count has nothing to repeat, and is ignored"},
    {"joined-lines", note, "the cells start on the header's own line; they are read"},
    {"lost-line-end", damage, "a line end is missing here, so cells may be lost or misplaced"},
    {"smaller-than-header", note,
     "the cells do not reach the size in the header; a line may be lost"},
    {"outside-grid", note,
     "cells lie outside the rule's bounded grid; they are kept, but Golly drops them"},
    {"bad-generation", note,
     "expected an integer, on a line of up to 4 KiB; the generation is ignored"},
    {"trailing-bytes", note, "bytes after the end of the gzip data are ignored"},
});
static_assert(entries.size() == static_cast<std::size_t>(Code::trailing_bytes) + 1);

// In the order of Foreign.
constexpr auto foreign_messages = std::to_array<std::string_view>({
    "not a Life pattern: the file is empty",
    entries[static_cast<std::size_t>(Code::unsupported_format)].message,
    "this is a macrocell file; open it in Golly and save it as RLE",
    "this is an MCell file; open it in Golly or MCell and save it as RLE",
    "this is a dblife file; open it in Golly and save it as RLE",
    "this is UTF-16 text; save it again as UTF-8",
    "this is a zip archive; unpack it first",
    "this is gzip data; inflate it first",
    "this is a tar archive; unpack it first",
    "this is 3D RLE; lifesax reads patterns of two dimensions",
});

template <class Enum, class... Names>
std::string_view pick(Enum value, Names... names) {
  const std::array<std::string_view, sizeof...(Names)> all{names...};
  const auto index = static_cast<std::size_t>(value);
  return index < all.size() ? all[index] : "unknown";
}

}  // namespace

std::string_view name(Format format) noexcept {
  return pick(format, "life105", "life106", "plaintext", "grid", "rle");
}

std::string_view name(Description::Kind kind) noexcept {
  return pick(kind, "description", "comment", "name", "author", "rule-definition");
}

std::string_view name(Status status) noexcept {
  return pick(status, "ok", "damaged", "unsupported");
}

std::string_view name(Severity severity) noexcept {
  return pick(severity, "note", "damage", "fatal");
}

std::string_view name(Code code) noexcept {
  const auto index = static_cast<std::size_t>(code);
  return index < entries.size() ? entries[index].name : "unknown";
}

namespace stream {

Severity severity_of(Code code) { return entries[static_cast<std::size_t>(code)].severity; }

std::string_view message_for(Code code) { return entries[static_cast<std::size_t>(code)].message; }

std::string_view message_for(Foreign kind) {
  return foreign_messages[static_cast<std::size_t>(kind)];
}

}  // namespace stream
}  // namespace lifesax
