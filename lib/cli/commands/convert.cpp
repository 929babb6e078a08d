// lifesax convert, and lifesax cells, which converts to bare coordinates.
#include "cli/format_names.hpp"
#include "cli/input/input.hpp"
#include "cli/output/output_file.hpp"
#include "cli/output/report.hpp"
#include "cli/output/terminal.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

namespace lifesax::cli {
namespace {

std::string_view flag_for(LimitError::Limit limit) {
  if (limit == LimitError::Limit::cells) return "--max-cells";
  return limit == LimitError::Limit::output ? "--max-output" : "--max-memory";
}

Result read_into_writer(const Request& request, const Input& input, Sink& writer) {
  try {
    return read_input(request, input, writer);
  } catch (const LimitError& error) {
    throw Failure{fmt::format("{}: {}; raise it with {}", display_name(input.name), error.what(),
                              flag_for(error.limit()))};
  }
}

// `cells` lists every state, so its writer is not told of a rule under which some are only marks.
class CellLister : public Writer {
 public:
  using Writer::Writer;

  void on_rule(const Rule& /*rule*/) override {}
};

// Keeps a file's control bytes from a terminal, and remembers whether any of it went unread.
class Converter : public Writer {
 public:
  Converter(OutputFile& out, Format format, const WriterOptions& options)
      : Writer{out.stream(), format, options}, to_terminal_{out.is_terminal()} {}

  void on_description(const Description& description) override {
    if (!to_terminal_) return Writer::on_description(description);
    const std::string text = printable(description.text);
    Description shown = description;
    shown.text = text;
    Writer::on_description(shown);
  }

  void on_diagnostic(const Diagnostic& diagnostic) override {
    Writer::on_diagnostic(diagnostic);
    const Code code = diagnostic.code;
    has_unread_part = has_unread_part || code == Code::second_pattern ||
                      code == Code::trailing_bytes || code == Code::unused_node;
  }

  bool has_unread_part = false;

 private:
  bool to_terminal_;
};

}  // namespace

Exit cells(const Request& request, const Input& input) {
  const std::string& file = input.name;
  WriterOptions options = request.writing;
  options.version_line = false;
  Report report{file, STDERR_FILENO, Report::Notes::hidden};
  Reporting<CellLister> writer{report, standard_output(), Format::life106, options};
  const Result result = read_into_writer(request, input, writer);
  tell(report.text());
  return exit_for(result);
}

Exit convert(const Request& request, const Input& input) {
  const std::string& file = input.name;
  const std::filesystem::path lowered = lower_case(input.output);
  const Format format = request.to ? *request.to : format_by_extension(lowered);
  OutputFile out{input.output, lowered.extension() == ".gz"};
  Report report{file, STDERR_FILENO};
  WriterOptions options = request.writing;
  options.note_damage = true;
  Reporting<Converter> writer{report, out, format, options};
  const Result result = read_into_writer(request, input, writer);
  tell(report.text());

  if (result.status == Status::unsupported) return Exit::failed;
  const bool damaged = result.status == Status::damaged;
  if ((damaged || writer.has_unread_part || !input.archive.empty()) && out.replaces(input.path())) {
    throw Failure{display_name(file) + (damaged ? " is damaged" : " holds more than was read") +
                  ", so it is not converted over itself; name another output"};
  }
  out.commit();

  std::vector<std::string_view> lost;
  for (const Loss loss : writer.losses()) lost.push_back(name(loss));
  if (!lost.empty()) {
    const std::string label = is_one_of_several(request, input) ? display_name(file) + ": " : "";
    tell(
        fmt::format("lifesax: {}not kept in {}: {}\n", label, name(format), fmt::join(lost, ", ")));
  }
  return exit_for(result);
}

}  // namespace lifesax::cli
