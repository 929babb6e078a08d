#include "core/locate/line.hpp"

#include "core/limits.hpp"
#include "core/locate/grammar.hpp"

namespace lifesax::core {

namespace host = grammar::host;
using grammar::matches;

Teller::Teller(const FormatTable& formats, const scan::Kernels& kernels)
    : formats_{formats},
      kernels_{kernels},
      landmarks_{scan::set_of(std::string{formats.landmarks}.append(first_bytes_of_fences))} {
  for (const FormatRow& row : formats.rows) {
    if (row.splitting.role == Splitting::Role::runs) runs_ = &row;
    if (row.splitting.role == Splitting::Role::drawing) drawing_ = &row;
  }
}

void Teller::tell(Line& line, bool is_between_patterns, bool expects_cells) const {
  const std::string_view cells = without_indent(line.text);
  if (cells.empty()) {
    line.kind = Kind::empty;
  } else if (runs_->splitting.likeness(cells) == Likeness::cells) {
    line.kind = Kind::runs;
  } else if (has_landmark(cells) && tell_by_landmark(line, is_between_patterns)) {
    return;
  } else if (drawing_->splitting.is_spelled_as_cells(cells)) {
    line.kind = Kind::row;
  } else if (runs_->splitting.opens_appendix(line.text)) {
    line.kind = Kind::appendix;
  } else {
    line.kind = expects_cells ? kind_of_cells(line) : Kind::prose;
  }
}

Kind Teller::kind_of_cells(Line& line) const {
  line.format = formats_.find(&Recognition::is_cells, line.text);
  if (line.format == runs_ &&
      runs_->splitting.is_left_open(line.text.substr(0, runs_->splitting.find_end(line.text) - 1)))
    return Kind::runs;
  if (line.format == runs_) line.format = nullptr;
  if (line.format != nullptr && line.format->recognition.is_word != no_line) return Kind::word;
  if (line.format != nullptr || is_array(line.text)) return Kind::values;
  return matches(line.text, host::words) ? Kind::prose : Kind::symbols;
}

// Gives whether the line is a header, a comment or an opening.
bool Teller::tell_by_landmark(Line& line, bool is_between_patterns) const {
  const std::string_view bare = without_indent(line.text);
  line.format = formats_.find(&Recognition::is_header, bare);
  if (line.format == nullptr) line.format = formats_.find(&Recognition::starts_pattern, bare);
  if (line.format != nullptr) {
    line.text = bare;
    line.kind = line.format == runs_ ? Kind::header : Kind::signature;
    return true;
  }
  const bool is_comment = matches(bare, host::comment_start | host::directive_after_margin);
  const auto fence = is_comment ? std::nullopt : find_opening_fence(line.whole, formats_);
  // A fence near the end of a long line's first piece is ignored, since too little follows it to
  // tell what it holds.
  const char* const piece_end = line.piece.text.data() + line.piece.text.size();
  if (fence && (line.piece.last || fence->text.data() + longest_markup < piece_end)) {
    line.kind = Kind::opening;
    line.fence = *fence;
    return true;
  }
  grammar::Text lead;
  const bool has_comment = is_between_patterns
                               ? matches(line.text, grammar::text(host::before_comment), lead)
                               : matches(line.text, grammar::text(host::margin_of_comment), lead);
  // A header behind a script's `# ` starts a pattern that was commented out. A header inside a
  // pattern's own comment is only text.
  const bool hides_header =
      has_comment &&
      !(is_between_patterns && matches(line.text.substr(lead.view.size()), host::comment_marker));
  if (find_header(line, hides_header ? lead.view.size() : line.text.size())) return true;
  if (!has_comment) return false;
  line.text.remove_prefix(lead.view.size());
  line.kind = Kind::comment;
  return true;
}

// A header starts at one of the line's first landmarks, or with the letter before it.
bool Teller::find_header(Line& line, std::size_t latest_start) const {
  constexpr int most_tries = 16;
  const std::string_view all = line.text;
  std::size_t at = 0;
  for (int tries = 0; tries < most_tries; ++tries, ++at) {
    at += find_landmark(all.substr(at));
    if (at == all.size() || at > latest_start + 2) break;
    const std::size_t key = without_trailing_blanks(all.substr(0, at)).size();
    const bool has_key = key != 0 && (key == 1 || !is_in_word(all[key - 2]));
    for (const std::size_t start : {at, has_key ? key - 1 : at}) {
      line.format = start <= latest_start
                        ? formats_.find(&Recognition::starts_pattern, all.substr(start))
                        : nullptr;
      if (line.format == nullptr) continue;
      line.text.remove_prefix(start);
      line.kind = line.format == runs_ ? Kind::header : Kind::signature;
      return true;
    }
  }
  return false;
}

bool Teller::places_cells(std::string_view line) const {
  return formats_.any(&Recognition::places_cells, line);
}

}  // namespace lifesax::core
