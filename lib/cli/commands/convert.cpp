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

  void on_rule(const Rule& rule) override {
    Writer::on_rule(rule);
    rule_text = rule.text;
  }

  bool has_unread_part = false;
  std::string rule_text;

 private:
  bool to_terminal_;
};

std::string names_of(const std::vector<Loss>& losses) {
  std::vector<std::string_view> names(losses.size());
  std::transform(losses.begin(), losses.end(), names.begin(), [](Loss loss) { return name(loss); });
  return fmt::format("{}", fmt::join(names, ", "));
}

// Says how the output would hold less than the file that it was made from, or gives nothing.
std::string what_copy_lacks(const Request& request, const Input& input, const Result& result,
                            const Converter& writer, Format format) {
  if (result.status == Status::damaged) return "is damaged";
  if (writer.has_unread_part || !input.archive.empty()) return "holds more than was read";
  if (request.region) return "would lose all that lies outside --region";
  if (writer.losses().empty()) return "";
  return fmt::format("has what is not kept in {} ({})", name(format), names_of(writer.losses()));
}

void tell_losses(const std::string& label, std::vector<Loss> losses, Format format) {
  if (std::erase(losses, Loss::further_patterns) != 0)
    tell("lifesax: " + label + "further patterns were not converted; only the first was\n");
  if (!losses.empty())
    tell(fmt::format("lifesax: {}not kept in {}: {}\n", label, name(format), names_of(losses)));
}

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
  if (!request.allow_loss && out.replaces(input.path())) {
    const std::string cause = what_copy_lacks(request, input, result, writer, format);
    if (!cause.empty()) {
      throw Failure{display_name(file) + ' ' + cause +
                    ", so it is not converted over itself; name another output, or give "
                    "--allow-loss"};
    }
  }
  out.commit_for(input);
  const std::string label = is_one_of_several(request, input) ? display_name(file) + ": " : "";
  const std::vector<Loss> losses = writer.losses();
  tell_losses(label, losses, format);
  if (const std::string_view cause = why_golly_refuses(writer.rule_text, format);
      !cause.empty() && std::count(losses.begin(), losses.end(), Loss::rule) == 0)
    tell(fmt::format("lifesax: {}Golly cannot open this output: {}\n", label, cause));
  return exit_for(result);
}

}  // namespace lifesax::cli
