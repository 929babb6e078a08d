#include "core/lines/piece.hpp"

#include <algorithm>

namespace lifesax::core {

Span Piece::span_in_source(std::string_view part) const {
  const std::uint64_t start = source->offset_of(part.data());
  return {start, part.empty() ? 0 : source->offset_of(&part.back()) + 1 - start, line};
}

std::size_t Piece::index_of(std::uint64_t at) const {
  if (!is_retyped())
    return static_cast<std::size_t>(std::clamp(at, offset, offset + text.size()) - offset);
  const auto is_before = [&](const char& byte) { return source->offset_of(&byte) < at; };
  return static_cast<std::size_t>(std::partition_point(text.begin(), text.end(), is_before) -
                                  text.begin());
}

std::string_view Piece::as_typed_from(std::uint64_t start) const {
  const Source whole = source_or_self();
  const std::uint64_t end = whole.offset_of(text.data() + text.size());
  return whole.bytes.substr(static_cast<std::size_t>(start - whole.offset),
                            static_cast<std::size_t>(end - start));
}

KeptPiece::KeptPiece(const Piece& piece)
    : piece_{piece},
      source_{piece.source_or_self()},
      start_{static_cast<std::size_t>(piece.text.data() - source_.text)} {
  const std::size_t end = start_ + piece.text.size();
  const std::string_view text = piece.is_retyped() ? std::string_view{source_.text, end} : "";
  bytes_.reserve(source_.bytes.size() + text.size() + scan::padding);
  bytes_.append(source_.bytes).append(text).append(scan::padding, '\0');
  if (piece.is_retyped()) places_.assign(source_.places, source_.places + end + 1);
}

Piece KeptPiece::piece(Source& source) const {
  source = source_;
  source.bytes = {bytes_.data(), source_.bytes.size()};
  source.text = &bytes_[places_.empty() ? 0 : source_.bytes.size()];
  source.places = places_.empty() ? nullptr : places_.data();
  Piece copy = piece_;
  copy.text = {source.text + start_, piece_.text.size()};
  copy.source = &source;
  return copy;
}

}  // namespace lifesax::core
