#include "support/auditor.hpp"

#include "core/locate/markup.hpp"
#include "model/model.hpp"

#include <algorithm>

namespace lifesax::fuzz {
namespace {

bool among(char byte, std::string_view set) { return set.find(byte) != npos; }

// Only text is passed on as it was typed. What else an event quotes has had that undone.
bool quotes(std::string_view bytes, std::string_view text) {
  return bytes.find(text) != npos || naive::as_meant(bytes).find(text) != npos;
}

}  // namespace

Auditor::Auditor(std::string_view input)
    : input_{input},
      covered_(input.size(), 0),
      is_unwrapped_{naive::may_be_retyped(input) || naive::may_have_arrays(input)} {
  const std::size_t mark = input.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  covered_.replace(0, mark, mark, 1);
  line_starts_.push_back(mark);
  for (std::size_t at = input.find_first_of("\r\n"); at != npos;
       at = input.find_first_of("\r\n", at)) {
    at += size_of_line_end(input.substr(at));
    line_starts_.push_back(at);
  }
}

void Auditor::cover(Span span) {
  require(!ended_, "nothing follows the end");
  require(span.offset <= input_.size() && span.length <= input_.size() - span.offset,
          "spans are inside the input");
  require(bytes(span).find_first_of("\r\n") == npos, "a span holds no line end");
  const auto line = std::upper_bound(line_starts_.begin(), line_starts_.end(), span.offset) -
                    line_starts_.begin();
  require(span.line == static_cast<std::uint64_t>(line), "a span has the line of its offset");
  covered_.replace(span.offset, span.length, span.length, 1);
}

void Auditor::see(Span span) {
  cover(span);
  require(span.offset >= latest_ || was_held_back(span), "spans are in order");
  latest_ = span.offset;
}

// A `#CXRLE` line among very long comments waits for the format, and so follows later ones.
bool Auditor::was_held_back(Span span) const {
  return latest_ == format_offset_ && format_offset_ > core::held_preamble &&
         (is_unwrapped_ || among(input_[line_starts_[span.line - 1] + 2], "Xx"));
}

void Auditor::on_format(const Detection& event) {
  require(!format_, "the format comes once");
  format_ = event.format;
  format_offset_ = event.span.offset;
  see(event.span);
}

void Auditor::on_version(const Version& event) {
  see(event.span);
  // A line that has both escaped and bare stars keeps its backslashes.
  require(bytes(event.span).ends_with(event.text) ||
              naive::as_meant(bytes(event.span)).ends_with(event.text),
          "a version ends its span");
}

void Auditor::on_description(const Description& event) {
  see(event.span);
  require(bytes(event.span).ends_with(event.text), "a description ends its span");
}

void Auditor::on_rule(const Rule& event) {
  rule_end_ = event.span.offset + event.span.length;
  see(event.span);
  // The rule of a word stands before it, and so outside the pattern.
  if (event.span.length == 0) return;
  require(quotes(bytes(event.span), event.text) || event.text == "23/3" || format_ == Format::mcell,
          "a rule is in its span");
}

void Auditor::on_generation(const Generation& event) {
  see(event.span);
  require(quotes(bytes(event.span), event.text), "a generation is in its span");
}

void Auditor::on_row(const Row& event) {
  has_rows_ = true;
  see(event.span);
  require(format_.has_value(), "the format comes before any cell");
  require(event.text == bytes(event.span), "a row's text is its span");
  require(event.cells.size() == (event.text.size() + 63) / 64,
          "a row has a word for each 64 cells");
  const std::string_view live =
      format_ == Format::life105 || format_ == Format::life106 ? "*" : "Oo*xX";
  constexpr std::int64_t edge = std::numeric_limits<std::int64_t>::max();
  const bool near_edge = event.origin.y == edge || event.origin.x >= edge - std::ssize(event.text);
  for (std::size_t i = 0; i < event.cells.size() * 64; ++i) {
    const bool alive = (event.cells[i / 64] >> i % 64 & 1) != 0;
    const bool drawn = i < event.text.size() && among(event.text[i], live);
    const bool is_letter_x = drawn && format_ == Format::grid && among(event.text[i], "xX");
    require(alive == drawn || (drawn && near_edge) ||
                excused(is_letter_x, "an x is no cell in a drawing amid text"),
            "live cells are the live bytes");
  }
}

void Auditor::on_run(const Run& event) {
  see(event.span);
  require(format_.has_value(), "the format comes before any cell");
  require(event.length != 0 && event.state != 0, "a run has live cells");
  require(stretch_of(event).right >= event.origin.x, "a run stays inside 64 bits");
  if (event.span.length == 0) {
    return require(
        format_ == Format::rle && (is_unwrapped_ || among(input_[event.span.offset - 1], "xy")),
        "a run has bytes, unless it is an x or a y that ends the piece before");
  }
  if (format_ != Format::rle) return;
  const char tag = bytes(event.span).back();
  require(tag >= 'A' && tag <= 'z' && tag != 'b', "an RLE run ends at a live tag");
  // Unwrapping moves the seams of a long line.
  const std::size_t column = event.span.offset - line_starts_[event.span.line - 1];
  const bool at_seam = is_unwrapped_ ? column >= core::piece_size - core::longest_markup
                                     : column % core::piece_size == 0;
  const bool after_rule = event.span.offset == rule_end_;
  require(at_seam || after_rule || !among(input_[event.span.offset - 1], "0123456789") ||
              excused(column == margin_, "a margin ends in a digit"),
          "an RLE run starts at its count");
}

void Auditor::on_node(const Node& event) {
  see(event.span);
  require(event.number == nodes_.size() + 1, "nodes are numbered in order");
  for (const std::uint32_t quarter : event.quarters) {
    require(event.is_leaf || quarter == 0 ||
                (quarter < event.number &&
                 (nodes_[quarter - 1].level == 0 || nodes_[quarter - 1].level + 1 == event.level)),
            "a quarter is an earlier node of the level below");
  }
  nodes_.push_back(event);
}

void Auditor::on_tree(const Tree& event) {
  see(event.span);
  if (event.population() > most_cells_listed) return;
  std::uint64_t cells = 0;
  std::optional<std::pair<std::int64_t, std::int64_t>> last_cell;
  event.for_each_batch([&](const Runs& runs) {
    const std::span<const Span> spans = runs.spans();
    for (std::size_t i = 0; i < runs.size(); ++i) {
      require(!last_cell || *last_cell < std::pair{runs.y[i], runs.x[i]},
              "a tree's runs are in row order");
      last_cell = {runs.y[i], runs.x[i] + static_cast<std::int64_t>(runs.lengths[i] - 1)};
      cells += runs.lengths[i];
      const auto leaf = std::partition_point(nodes_.begin(), nodes_.end(), [&](const Node& node) {
        return node.span.offset < spans[i].offset;
      });
      require(leaf != nodes_.end() && leaf->is_leaf && leaf->span == spans[i],
              "a run's span is a leaf's line");
    }
    return true;
  });
  require(cells == event.population(), "a tree has as many cells as it says");
}

static bool waits_for_the_end(Code code) {
  constexpr std::array held{Code::missing_position, Code::odd_cell,      Code::stray_text,
                            Code::missing_header,   Code::size_mismatch, Code::split_count,
                            Code::stray_count,      Code::joined_lines,  Code::smaller_than_header,
                            Code::retyped,          Code::missing_rows,  Code::odd_count};
  return std::find(held.begin(), held.end(), code) != held.end();
}

void Auditor::on_diagnostic(const Diagnostic& event) {
  damaged_ = damaged_ || event.is_damage();
  is_unwrapped_ =
      is_unwrapped_ || event.code == Code::wrapped || event.code == Code::merge_conflict;
  if (event.code == Code::wrapped) margin_ = event.span.length;
  if (event.code == Code::two_readings)
    require(event.span.offset == format_offset_, "the other reading comes with the format");
  require(!event.message.empty(), "a diagnostic has a message");
  if (event.severity == Severity::fatal) return;
  cover(event.span);
  const std::size_t start = line_starts_[event.span.line - 1];
  require(event.column == event.span.offset - start + 1, "a column counts from the line's start");
  // The neighbour that puts a pattern in doubt may be far above, and its line is gone.
  if (event.code == Code::uncertain_edge ||
      (event.code == Code::merge_conflict && event.excerpt.empty()))
    return;
  require(event.excerpt == input_.substr(event.excerpt_offset, event.excerpt.size()),
          "an excerpt is the input's");
  // A bare `#P` is found to be damage only when a second position comes, and its line is gone.
  if (event.code == Code::bad_position && event.excerpt.empty()) return;
  require(event.excerpt_offset <= event.span.offset &&
              event.span.offset + event.span.length <= event.excerpt_offset + event.excerpt.size(),
          "a diagnostic is inside its excerpt");
  require(event.excerpt_offset + event.excerpt.size() >= latest_ || was_held_back(event.span) ||
              waits_for_the_end(event.code),
          "a diagnostic comes with its piece");

  // A diagnostic that rejects an over-long line covers only one of its pieces, so count the rest of
  // that line as covered too.
  if (event.span.length != 0 &&
      (event.span.offset + event.span.length - start) % core::piece_size == 0) {
    const std::size_t length = std::min(input_.find_first_of("\r\n", start), input_.size()) - start;
    covered_.replace(start, length, length, 1);
  }
}

void Auditor::on_end(const End& event) {
  require(damaged_ == (event.status != Status::ok), "the status follows from the diagnostics");
  if (event.status != Status::unsupported) {
    see(event.span);
    require(event.span.offset == input_.size(), "the end is at the end");
    account_for_every_byte();
  }
  ended_ = true;
}

void Auditor::account_for_every_byte() const {
  // What only moves the cursor has no event. Nor have a row's later bad bytes, or MCell's settings.
  const bool hides_bad_bytes = damaged_ && !has_rows_ && format_ != Format::life105 &&
                               format_ != Format::life106 && format_ != Format::macrocell;
  // The target `wrapped` accounts for the cells of an input that has lost bytes to unwrapping.
  if (excused(hides_bad_bytes || format_ == Format::mcell, "some bytes have no event") ||
      excused(is_unwrapped_, "unwrapping has dropped bytes"))
    return;
  std::string silent = "\r\n \t\x1A";
  if (format_ == Format::rle)
    silent +=
        "\v\f\xC2\xA0"
        "0123456789bB.$!pqrstuvwxy";
  if (format_ == Format::dblife) silent += "0123456789.";
  if (format_ == Format::apgcode) silent += "\xC2\xA0_0123456789abcdefghijklmnopqrstuvwxyz";
  // A typed grid's dead cells and dividers, the start of a value that a piece cuts, or a heading.
  if (!has_rows_ && (format_ == Format::grid || format_ == Format::plaintext))
    silent += "01.-,;\"[](){}+eEfalsFALStruTRU";
  if (format_ == Format::life106 || format_ == Format::csv)
    silent += "\xC2\xA0,;\"[](){}xyXYrowclumnROWCLUMN";
  if (format_ == Format::macrocell) silent += "\xC2\xA0";
  std::string covered = covered_;
  // This line has no event, since the states in the events are already Golly's.
  for (const std::string_view line :
       {"#CLL state-numbering golly", "#CLL state-numbering lifelib"}) {
    for (std::size_t at = 0; format_ == Format::macrocell && (at = input_.find(line, at)) != npos;
         ++at)
      covered.replace(at, line.size(), line.size(), 1);
  }
  for (std::size_t at = 0; at < input_.size(); ++at) {
    // Text above a pattern loses its `<br>` with no note, if no line of the pattern has one.
    std::string_view line =
        input_.substr(at, input_[at] == '<' ? input_.find('>', at) + 1 - at : 0);
    if (const std::size_t size = line.size(); core::strip_break(line) && line.empty())
      covered.replace(at, size, size, 1);
    require(covered[at] != 0 || among(input_[at], silent),
            "a byte outside every event says nothing");
  }
}

}  // namespace lifesax::fuzz
