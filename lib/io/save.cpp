#include "io/output_file.hpp"
#include "io/paths.hpp"

#include <lifesax/lifesax.hpp>

#include <ostream>

namespace lifesax {
namespace {

void send_text(const Summary& summary, Sink& sink) {
  using Kind = Description::Kind;
  if (summary.format) sink.on_format({{}, *summary.format});
  sink.on_description({{}, Kind::name, summary.name});
  sink.on_description({{}, Kind::author, summary.author});
  for (const std::string& line : summary.description)
    sink.on_description({{}, Kind::description, line});
  sink.on_rule({{}, summary.rule, std::nullopt});
  sink.on_generation({{}, summary.generation});
  for (std::string_view rest = summary.rule_definition; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    sink.on_description({{}, Kind::rule_definition, line});
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
}

}  // namespace

std::vector<Loss> save(const std::filesystem::path& path, const Pattern& pattern,
                       std::optional<Format> format, const WriterOptions& options) {
  const std::string name = io::name_of(path.filename());
  if (!format) format = format_for_name(name);
  if (!format)
    throw std::invalid_argument{"the name " + printable(name) +
                                " does not say which format to write"};
  if (!pattern.states.empty() && pattern.states.size() != pattern.cells.size()) {
    throw std::invalid_argument{"a pattern has no states, or one for each cell"};
  }

  io::OutputFile file{path, name.ends_with(".gz") || name.ends_with(".GZ")};
  std::ostream out{&file};
  out.exceptions(std::ios::badbit);
  Writer writer{out, *format, options};
  send_text(pattern.summary, writer);
  for (std::size_t index = 0; index < pattern.cells.size(); ++index) {
    const std::uint8_t state = pattern.states.empty() ? 1 : pattern.states[index];
    if (state != 0) writer.on_run({{}, pattern.cells[index], 1, state});
  }
  writer.on_end({{}, pattern.status == Status::ok ? Status::ok : Status::damaged});
  file.commit();
  std::vector<Loss> losses = writer.losses();
  if (pattern.summary.text_cut) losses.push_back(Loss::long_text);
  return losses;
}

}  // namespace lifesax
