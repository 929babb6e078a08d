#include "core/locate/words.hpp"

#include <utility>

namespace lifesax::core {
namespace {

// Every word that is a pattern has one of these, and few other words do.
constexpr scan::ByteSet rare_bytes = scan::set_of("_$");

Placement placement_of(const Piece& piece, std::string_view word) {
  const std::uint64_t offset = piece.span(word).offset;
  return {{offset, 0, piece.line}, piece.column_of(offset) - 1};
}

std::uint64_t end_of_part(const Piece& piece, std::string_view part) {
  const Span span = piece.span(part);
  return span.offset + span.length;
}

}  // namespace

void WordFinder::search(const Piece& piece, std::string_view text) {
  const char* const end = text.data() + text.size();
  const bool may_go_on = !piece.last && end == piece.text.data() + piece.text.size();
  if (!cut_ && !may_go_on && kernels_.find_any(text.data(), text.size(), rare_bytes) == text.size())
    return;
  for (const char* at = text.data(); (at != end || cut_) && !runner_.result().stopped;) {
    const bool is_word = at != end && is_in_word(*at);
    const std::string_view word{
        at, is_word ? kernels_.measure_word(at, static_cast<std::size_t>(end - at)) : 0};
    at += word.size();
    if (at == end && may_go_on) return add_to_cut_word(piece, word);
    if (cut_) {
      add_to_cut_word(piece, word);
      end_cut_word(piece, {at, static_cast<std::size_t>(end - at)});
    } else if (is_word) {
      try_word(piece, word, at != end && *at == '!');
    }
    if (at != end) ++at;
  }
}

void WordFinder::try_word(const Piece& piece, std::string_view word, bool has_bang) {
  const auto is_read = [&](std::string_view candidate) {
    const FormatRow* const row = word_tests_.find(candidate);
    if (row != nullptr)
      read(*row, placement_of(piece, candidate), end_of_part(piece, candidate),
           !piece.is_retyped());
    return row != nullptr;
  };
  if (has_bang && is_read({word.data(), word.size() + 1})) return;
  if (word.find('_') == std::string_view::npos) return;
  // A word that has no use for a `$` may stand beside one.
  for (std::size_t start = 0, end = 0; start < word.size(); start = end + 1) {
    end = std::min(word.find('$', start), word.size());
    is_read(word.substr(start, end - start));
  }
}

void WordFinder::add_to_cut_word(const Piece& piece, std::string_view part) {
  if (!cut_ && part.empty()) return;
  if (!cut_) {
    cut_ = {placement_of(piece, part)};
    cut_text_.clear();
  }
  if (!part.empty()) cut_->end = end_of_part(piece, part);
  cut_->is_too_long =
      piece.span(part).offset + part.size() - cut_->placement.from.offset > longest_wait;
  if (!cut_->is_too_long) cut_text_ += part;
}

void WordFinder::end_cut_word(const Piece& piece, std::string_view after) {
  CutWord word = *std::exchange(cut_, std::nullopt);
  const FormatRow* row = word_tests_.find(cut_text_);
  if (row == nullptr && after.starts_with('!')) {
    row = word_tests_.find(cut_text_ += '!');
    word.end = end_of_part(piece, after.substr(0, 1));
  }
  if (row == nullptr) return;
  if (!word.is_too_long) return read(*row, word.placement, word.end, false);
  runner_.refuse_pattern(word.placement.from,
                         "a pattern that is one word amid text may have up to 1 MiB; give it a "
                         "header, or a file of its own");
}

void WordFinder::read(const FormatRow& row, Placement placement, std::uint64_t end, bool is_plain) {
  bid_.format = row.format;
  placement.bid = &bid_;
  placement.wrapping = &no_wrapping_;
  runner_.read_word(placement, {end, 0, placement.from.line}, is_plain);
}

std::optional<std::uint64_t> WordFinder::needed_from() const {
  if (!cut_ || cut_->is_too_long) return std::nullopt;
  return cut_->placement.from.offset;
}

}  // namespace lifesax::core
