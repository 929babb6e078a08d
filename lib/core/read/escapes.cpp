#include "core/read/escapes.hpp"

namespace lifesax::core {
namespace {

// Gives the bytes that retyping has dropped just before this byte of the text.
std::string_view dropped_before(const Source& source, const char* byte) {
  if (source.places == nullptr) return {};
  const auto index = static_cast<std::size_t>(byte - source.text);
  const std::size_t start = index == 0 ? 0 : source.places[index - 1] + 1U;
  return source.bytes.substr(start, source.places[index] - start);
}

}  // namespace

Signs Signs::in(const Piece& piece) {
  const Source source = piece.source_or_self();
  Signs signs;
  for (const char& byte : piece.text.substr(0, piece.text.find('!'))) {
    if (byte != '*' && byte != '$') continue;
    const bool is_escaped = dropped_before(source, &byte).find('\\') != std::string_view::npos;
    (is_escaped ? signs.escaped : signs.bare) |= byte == '*' ? 1U : 2U;
  }
  return signs;
}

Piece as_typed(const Piece& piece, Source& source) {
  const Span span = piece.span();
  source = piece.source_or_self();
  const std::size_t dropped = dropped_before(source, piece.text.data()).size();
  source.text = source.bytes.data();
  source.places = nullptr;
  Piece typed = piece;
  typed.offset = span.offset - dropped;
  typed.text = source.bytes.substr(static_cast<std::size_t>(typed.offset - source.offset),
                                   static_cast<std::size_t>(span.length) + dropped);
  typed.source = &source;
  return typed;
}

}  // namespace lifesax::core
