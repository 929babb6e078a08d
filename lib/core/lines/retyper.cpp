#include "core/lines/retyper.hpp"

#include "core/locate/markup.hpp"
#include "grammar/grammar.hpp"

#include <cstring>

namespace lifesax::core {
namespace {

namespace retyped {

using namespace grammar;

// These are the soft hyphen, the zero-width spaces and joiners, the signs of direction, and the
// byte order mark. Forums put some into long words, and copying from a page brings the others.
inline constexpr auto invisible = lit("\xC2\xAD") | "\xEF\xBB\xBF" |
                                  "\xE2\x80" >> one_of("\x8B\x8C\x8D\x8E\x8F\xAA\xAB\xAC") |
                                  "\xE2\x81\xA0";
// Markdown's escapes. A backslash before a dot stays, since it is more likely a damaged cell.
inline constexpr auto escape = '\\' >> &(-invisible >> one_of("*$#!_[]"));
inline constexpr auto colour = lit(Retyper::escape) >> '[' >> *(digit | ';') >> one_of("mK");
inline constexpr std::string_view ellipsis = "\xE2\x80\xA6";

// The first bytes of any of those, or of a no-break space, at the end of a piece.
inline constexpr auto unfinished =
    (lit("\xE2\x80") | "\xE2\x81" | "\xEF\xBB" | one_of("\xC2\xE2\xEF\\")) >> eoi;

}  // namespace retyped

bool may_start_a_change(char byte) {
  return (byte & 0x80) != 0 || byte == '\\' || byte == Retyper::escape;
}

// Gives how many bytes at the start of a text are dropped.
std::size_t dropped_at(std::string_view bytes, bool drops_colours) {
  using namespace retyped;
  Text dropped;
  return matches(bytes, text(invisible | escape), dropped) ||
                 (drops_colours && matches(bytes, text(colour), dropped))
             ? dropped.view.size()
             : 0;
}

// Gives the size of the text if nothing in it changes.
std::size_t first_change_in(std::string_view text, bool drops_colours) {
  // The compiler makes vectors of this loop, which it cannot do for one that ends early.
  unsigned char signs = 0;
  for (const char byte : text)
    signs |= static_cast<unsigned char>(byte == '\\' || byte == Retyper::escape ? '\x80' : byte);
  if (signs < 0x80) return text.size();
  std::size_t at = 0;
  while (at < text.size() &&
         !(may_start_a_change(text[at]) && (dropped_at(text.substr(at), drops_colours) != 0 ||
                                            text.substr(at).starts_with(retyped::ellipsis))))
    ++at;
  return at;
}

}  // namespace

void Retyper::restart(bool keeps_markup_whole) {
  keeps_markup_whole_ = keeps_markup_whole;
  is_amid_changed_line_ = has_more_ = false;
  waiting_ = {};
}

void Retyper::take(const Piece& piece) {
  taken_ = piece;
  has_more_ = true;
  if (!is_amid_changed_line_) {
    given_.before = source_.before = piece.before;
    source_.offset = piece.offset;
    given_.text = source_.bytes = {};
  }
  if (waiting_.empty()) {
    waiting_ = piece.text;
    return;
  }
  const std::size_t size =
      waiting_.size() + piece.text.copy(&put_off_[waiting_.size()], piece_size);
  std::memset(&put_off_[size], 0, scan::padding);
  waiting_ = {put_off_.data(), size};
}

const Piece* Retyper::next() {
  if (!has_more_) return nullptr;
  if (!taken_.last && waiting_.size() < piece_size) {
    // The rest waits for the next piece, and so must outlive this one.
    std::memmove(put_off_.data(), waiting_.data(), waiting_.size());
    waiting_ = {put_off_.data(), waiting_.size()};
    has_more_ = false;
    return nullptr;
  }
  const bool is_last = taken_.last && waiting_.size() <= piece_size;
  const std::string_view bytes =
      is_last ? waiting_ : waiting_.substr(0, safe_cut(waiting_.substr(0, piece_size)));
  waiting_.remove_prefix(bytes.size());
  has_more_ = !is_last;

  const std::size_t first_change = first_change_in(bytes, taken_.whole());
  if (!is_amid_changed_line_ && first_change == bytes.size() && waiting_.empty()) {
    has_more_ = false;
    return &taken_;
  }
  is_amid_changed_line_ = !is_last;
  const std::uint64_t offset = source_.offset + source_.bytes.size();
  source_ = {bytes,        offset,  source_.before + source_.bytes.size(),
             bytes.data(), nullptr, offset + first_change};
  given_ = {
      bytes,   offset, taken_.line, given_.before + given_.text.size(), is_last, taken_.had_blanks,
      &source_};
  if (first_change != bytes.size()) retype(bytes);
  return &given_;
}

std::size_t Retyper::safe_cut(std::string_view bytes) const {
  std::size_t cut = bytes.size();
  if (grammar::matches(bytes.substr(cut - 2), retyped::unfinished)) {
    cut -= 2;
  } else if (grammar::matches(bytes.substr(cut - 1), retyped::unfinished)) {
    cut -= 1;
  }
  if (!keeps_markup_whole_) return cut;
  const std::size_t earliest = bytes.size() - longest_markup;
  std::size_t markup = bytes.substr(earliest, cut - earliest).find_last_of("<[({`~");
  if (markup == std::string_view::npos) return cut;
  for (markup += earliest; markup > earliest && bytes[markup - 1] == bytes[markup];) --markup;
  return markup;
}

void Retyper::retype(std::string_view bytes) {
  std::size_t size = 0;
  const auto keep = [&](char byte, std::size_t place) {
    text_[size] = byte;
    places_[size++] = static_cast<std::uint16_t>(place);
  };
  for (std::size_t at = 0; at < bytes.size();) {
    const bool may_change = may_start_a_change(bytes[at]);
    if (may_change && bytes.substr(at).starts_with(retyped::ellipsis)) {
      // An ellipsis has three bytes, so each dot has one of its own.
      for (int dot = 0; dot < 3; ++dot) keep('.', at++);
    } else if (const std::size_t dropped =
                   may_change ? dropped_at(bytes.substr(at), taken_.whole()) : 0) {
      at += dropped;
    } else {
      keep(bytes[at], at);
      ++at;
    }
  }
  std::memset(&text_[size], 0, scan::padding);
  source_.text = text_.data();
  source_.places = places_.data();
  given_.text = {text_.data(), size};
  if (given_.last) given_.text = without_trailing_blanks(given_.text);
  places_[given_.text.size()] = static_cast<std::uint16_t>(bytes.size());
  given_.offset = source_.offset_of(text_.data());
}

}  // namespace lifesax::core
