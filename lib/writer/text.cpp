#include "writer/text.hpp"

#include "core/format.hpp"
#include "core/lines/retyper.hpp"
#include "core/locate/markup.hpp"
#include "scan/scan.hpp"

#include <lifesax/parser.hpp>

namespace lifesax::writer {
namespace {

using Kind = Description::Kind;
using sinks::TextLine;

constexpr std::size_t npos = std::string_view::npos;

// Drops all that a reader would, so that what is left can never read as a bare directive.
std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\x1A";
  constexpr std::string_view no_break_space = "\xC2\xA0";
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(no_break_space)) {
    text.remove_prefix(text.starts_with(no_break_space) ? no_break_space.size() : 1);
  }
  return text;
}

// Gives the length of the first line of a text that is longer than `width`.
std::size_t break_point(std::string_view text, std::size_t width) {
  if (const std::size_t blank = text.find_last_of(" \t", width); blank != npos) return blank;
  const std::size_t word = std::min(text.find_first_of(" \t"), text.size());
  if (word <= longest_text_line) return word;
  // A line must not end inside a UTF-8 character, which has up to three bytes after its first.
  const auto continues = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
  std::size_t at = longest_text_line;
  while (at > longest_text_line - 3 && continues(at)) --at;
  return at;
}

// A reader drops invisible characters before it looks for a header or a `<br>`.
std::string as_read(std::string_view line) {
  const std::string padded = std::string{line}.append(scan::padding, '\0');
  core::Retyper retyper;
  retyper.take({{padded.data(), std::min(line.size(), core::piece_size)}});
  return std::string{retyper.next()->text};
}

bool is_header(std::string_view line) {
  const std::string read = as_read(line);
  const std::string padded = read + std::string(scan::padding, '\0');
  return core::format_table().any(&core::Recognition::is_header,
                                  core::without_indent({padded.data(), read.size()}));
}

// What a reader makes of a file that has just one line.
struct LineReading : Sink {
  LineReading(std::string_view line, Format format) {
    if (line.size() > longest_text_line || line.find_first_of("\r\n") != npos || is_header(line))
      return;
    Parser parser{*this, {.format = format}};
    parser.feed(line);
    parser.feed("\n");
    parser.finish();
  }

  void on_description(const Description& description) override { metadata.add(description); }
  void on_diagnostic(const Diagnostic& diagnostic) override {
    if (diagnostic.span.line == 1) codes.push_back(diagnostic.code);
  }

  sinks::Metadata metadata{2 * longest_text_line};
  std::vector<Code> codes;
};

std::string_view hash_marker_for(Kind kind) {
  if (kind == Kind::name) return "#N";
  return kind == Kind::author ? "#O" : "#C";
}

}  // namespace

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::string flat{text};
  std::replace_if(
      flat.begin(), flat.end(), [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
  std::vector<std::string> lines;
  for (std::string_view rest = trim(flat); !rest.empty();) {
    const std::size_t size = rest.size() > width ? break_point(rest, width) : rest.size();
    if (const std::string_view line = trim(rest.substr(0, size)); !line.empty())
      lines.emplace_back(line);
    rest = trim(rest.substr(size));
  }
  return lines;
}

void put_text(LimitedOutput& out, std::string_view marker, std::string_view text, std::size_t width,
              std::string_view line_end) {
  for (const std::string& line : wrap(text, width)) {
    for (const std::string_view part :
         {marker, std::string_view{" "}, std::string_view{line}, line_end})
      out.put(part);
  }
}

std::string_view indent_of(const TextLine& line) {
  const std::size_t marker_end = line.marker.find_last_not_of(" \t") + 1;
  std::string_view blanks = std::string_view{line.marker}.substr(marker_end);
  if (marker_end != 0 && blanks.starts_with(' ')) blanks.remove_prefix(1);
  return blanks;
}

bool is_tagged(const TextLine& line) {
  const std::string_view word = std::string_view{line.text}.substr(0, line.text.find(' '));
  return line.marker == "#C" && word.size() > 1 &&
         word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == npos;
}

std::optional<std::string> as_it_stood(const WriteContext& context, const TextLine& line) {
  std::string whole = line.marker + line.text;
  const LineReading reading{whole, context.format};
  const std::vector<TextLine>& read = reading.metadata.lines;
  if (!reading.codes.empty() || read.size() != 1 || read[0].text != line.text ||
      !read[0].is_comment())
    return std::nullopt;
  return whole;
}

bool ends_in_break(std::string_view text) {
  const std::size_t tag = text.rfind('<');
  if (tag == npos) return false;
  const std::string read = as_read(text.substr(tag));
  std::string_view line = core::without_trailing_blanks(read);
  return core::strip_break(line);
}

bool may_end_in_soft_break(const sinks::Metadata& metadata) {
  const auto comment = std::find_if(metadata.lines.rbegin(), metadata.lines.rend(),
                                    [](const sinks::TextLine& line) { return line.is_comment(); });
  std::string last = metadata.joined(Description::Kind::author);
  if (last.empty()) last = metadata.joined(Description::Kind::name);
  if (comment != metadata.lines.rend()) last = comment->marker + comment->text;
  constexpr std::size_t shortest = 60;
  return last.size() >= shortest && last.ends_with('=') && !last.ends_with("==");
}

void put_hash_comments(WriteContext& context) {
  std::vector<TextLine> lines = context.metadata.lines;
  const bool same_format = context.source_format == context.format;
  if (!same_format) {
    for (const Kind first : {Kind::author, Kind::name}) {
      std::stable_partition(lines.begin(), lines.end(),
                            [&](const TextLine& line) { return line.kind == first; });
    }
  }
  for (const TextLine& line : lines) {
    const std::string marker{hash_marker_for(line.kind)};
    if (same_format ? line.marker == "#C" && !line.text.empty() : is_tagged(line)) {
      if (const auto whole = as_it_stood(context, line)) {
        context.out.put(*whole + '\n');
        continue;
      }
      if (is_tagged(line)) context.losses.insert(Loss::directives);
    }
    if (line.is_comment() && wrap(line.text).empty()) context.out.put("#C\n");
    put_text(context.out, marker + std::string{indent_of(line)}, line.text, longest_text_line,
             "\n");
  }
  put_unknown_lines(context, "\n");
}

void put_unknown_lines(WriteContext& context, std::string_view line_end) {
  if (context.source_format != context.format) return;
  std::vector<std::string> unwritten;
  for (std::string& line : context.metadata.unknown_lines) {
    // An invisible character before the `#` would pass here for a file's byte order mark.
    if (line.starts_with('#') &&
        LineReading{line, context.format}.codes == std::vector{Code::unknown_directive}) {
      context.out.put(line);
      context.out.put(line_end);
    } else {
      unwritten.push_back(std::move(line));
    }
  }
  context.metadata.unknown_lines = std::move(unwritten);
}

}  // namespace lifesax::writer
