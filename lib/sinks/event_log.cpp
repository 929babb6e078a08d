#include "sinks/metadata.hpp"

#include <lifesax/event_log.hpp>

#include <array>
#include <charconv>
#include <ostream>

namespace lifesax {
namespace {

using std::to_string;

std::string hex(std::uint64_t value, std::size_t width) {
  std::array<char, 16> digits{};
  const std::string text{
      digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr};
  return std::string(width - std::min(width, text.size()), '0') + text;
}

std::string quoted(std::string_view text) {
  std::string out = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') out += '\\';
    if (byte >= ' ' && byte <= '~') {
      out += byte;
    } else {
      out += "\\x" + hex(static_cast<unsigned char>(byte), 2);
    }
  }
  return out + '"';
}

std::string place(Point point) { return to_string(point.x) + ',' + to_string(point.y); }

std::string_view piece(bool first, bool last) {
  if (first) return last ? "" : "first";
  return last ? "last" : "middle";
}

void put(std::ostream& out, Span span, std::initializer_list<std::string_view> words) {
  std::string line =
      "0x" + hex(span.offset, 4) + '+' + to_string(span.length) + ' ' + to_string(span.line);
  for (const std::string_view word : words) {
    if (!word.empty()) (line += ' ') += word;
  }
  out << line << '\n';
}

}  // namespace

void EventLog::on_start(const Start& start) {
  put(*out_, start.span, {"start", to_string(start.index)});
}

void EventLog::on_format(const Detection& detection) {
  put(*out_, detection.span, {"format", name(detection.format)});
}

void EventLog::on_version(const Version& version) {
  put(*out_, version.span, {"version", quoted(version.text)});
}

void EventLog::on_description(const Description& description) {
  put(*out_, description.span,
      {name(description.kind), quoted(description.text),
       piece(description.first, description.last)});
}

void EventLog::on_rule(const Rule& rule) {
  put(*out_, rule.span, {"rule", quoted(rule.text), rule.masks ? sinks::spell(*rule.masks) : ""});
}

void EventLog::on_generation(const Generation& generation) {
  put(*out_, generation.span, {"generation", quoted(generation.text)});
}

void EventLog::on_header(const Header& header) {
  put(*out_, header.span, {"header", to_string(header.width) + 'x' + to_string(header.height)});
}

void EventLog::on_block(const Block& block) {
  put(*out_, block.span,
      {"block", place(block.origin), block.guessed ? "guessed" : "",
       block.coordinates ? "coordinates" : ""});
}

void EventLog::on_row(const Row& row) {
  put(*out_, row.span, {"row", place(row.origin), quoted(row.text), piece(row.first, row.last)});
}

void EventLog::on_run(const Run& run) {
  put(*out_, run.span,
      {"run", place(run.origin), "length", to_string(run.length),
       run.state == 1 ? "" : "state " + to_string(run.state)});
}

void EventLog::on_node(const Node& node) {
  std::string parts = node.is_leaf ? "states" : "quarters";
  for (const std::uint32_t quarter : node.quarters) parts += ' ' + to_string(quarter);
  if (node.is_leaf && node.level == 3) parts = "cells 0x" + hex(node.cells, 16);
  put(*out_, node.span, {"node", to_string(node.number), "level", to_string(node.level), parts});
}

void EventLog::on_tree(const Tree& tree) {
  put(*out_, tree.span,
      {"tree", "population", to_string(tree.population()), tree.saturated() ? "saturated" : ""});
}

void EventLog::on_diagnostic(const Diagnostic& diagnostic) {
  put(*out_, diagnostic.span,
      {name(diagnostic.severity), name(diagnostic.code), "column", to_string(diagnostic.column)});
}

void EventLog::on_end(const End& end) { put(*out_, end.span, {"end", name(end.status)}); }

}  // namespace lifesax
